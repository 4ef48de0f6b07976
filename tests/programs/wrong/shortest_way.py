"""Breadth-first: the shortest way must take exactly T."""

from collections import deque

while (header := input().split()) != ["0", "0", "0"]:
    n, m, t = map(int, header)
    cells = {(r, c): mark for r in range(n) for c, mark in enumerate(input().strip())}
    queue = deque((cell, 0) for cell, mark in cells.items() if mark == "S")
    arrival = None
    while queue:
        (r, c), second = queue.popleft()
        mark = cells.pop((r, c), "X")
        if mark == "D":
            arrival = second
        elif mark != "X":
            queue += [(to, second + 1) for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))]
    print("YES" if arrival == t else "NO")
