"""Floods the free tiles before every step, and tries the cell nearest to the door first."""

import sys


def escapes(dog, door, free, left):
    if dog == door or left == 0:
        return dog == door and left == 0
    seen, edge = set(), {dog}
    while edge:
        edge = {cell + step for cell in edge - {door} for step in (1, -1, 8, -8)} & free - seen
        seen |= edge
    if door not in seen or len(seen) < left:
        return False
    steps = sorted({dog + 1, dog - 1, dog + 8, dog - 8} & free, key=lambda cell: abs(cell - door))
    return any(escapes(cell, door, free - {cell}, left - 1) for cell in steps)


words = iter(sys.stdin.read().split())
while n := int(next(words)):
    m, t = int(next(words)), int(next(words))
    text = "".join(next(words).ljust(8, "X") for _ in range(n))
    dog, door = text.index("S"), text.index("D")
    free = {cell for cell, mark in enumerate(text) if mark in ".D"}
    even = (t + sum(divmod(dog, 8)) + sum(divmod(door, 8))) % 2 == 0
    print("YES" if even and escapes(dog, door, free, t) else "NO")
