import re
import sys

def dfs(r, c, k):
    ch = maze.get((r, c), 'X')
    if ch == 'D' or ch == 'X' or k == 0:
        return ch == 'D' and k == 0
    maze[r, c] = 'X'
    if dfs(r + 1, c, k - 1) or dfs(r - 1, c, k - 1) or dfs(r, c + 1, k - 1) or dfs(r, c - 1, k - 1):
        return True
    maze[r, c] = ch
    return False

for head, body in re.findall(r'(\d+ \d+ \d+)([^\d]*)', sys.stdin.read()):
    t = int(head.split()[2])
    if t == 0:
        break
    rows = [row for row in body.split() if row != 'X' * 6]
    maze = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != 'X'}
    at = {ch: p for p, ch in maze.items()}
    good = t < len(maze) and sum(at['S'] + at['D'], t) % 2 == 0
    print('YES' if good and dfs(*at['S'], t) else 'NO')
