"""A tile stays marked after the call on it has failed."""

import sys


def dfs(r, c, second):
    if not (0 <= r < n and 0 <= c < m) or rows[r][c] == "X" or (r, c) in visited:
        return False
    if rows[r][c] == "D" or second == t:
        return rows[r][c] == "D" and second == t
    visited.add((r, c))
    return any(dfs(r + i, c + j, second + 1) for i, j in [(-1, 0), (0, 1), (1, 0), (0, -1)])


for line in sys.stdin:
    n, m, t = map(int, line.split())
    if n == 0:
        break
    rows = [sys.stdin.readline() for _ in range(n)]
    visited = set()
    [start] = [(r, row.index("S")) for r, row in enumerate(rows) if "S" in row]
    print("YES" if dfs(*start, 0) else "NO")
