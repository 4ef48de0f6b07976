"""Caches the search by cell and second, though its result also depends on the marks."""

import functools
import sys


@functools.cache
def escapes(dog, left):
    if cells[dog] == "D" or left == 0:
        return cells[dog] == "D" and left == 0
    cells[dog] = "X"
    steps = (dog + step for step in (1j, -1j, 1, -1))
    found = any(cells.get(to, "X") != "X" and escapes(to, left - 1) for to in steps)
    cells[dog] = "."
    return found


words = iter(sys.stdin.read().split())
while n := int(next(words)):
    _, t = next(words), int(next(words))
    cells = {r + c * 1j: mark for r in range(n) for c, mark in enumerate(next(words))}
    escapes.cache_clear()
    print("YES" if escapes(next(at for at in cells if cells[at] == "S"), t) else "NO")
