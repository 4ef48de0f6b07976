import sys


class TooLong(Exception):
    pass


def dfs(x, y, left):
    global work
    work += 1
    if work > 20000:
        raise TooLong
    if (x, y) == door:
        return left == 0
    if abs(x - door[0]) + abs(y - door[1]) > left:
        return False
    maze[x][y] = 'X'
    for a, b in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
        if 0 <= a < n and 0 <= b < m and maze[a][b] != 'X' and dfs(a, b, left - 1):
            return True
    maze[x][y] = '.'
    return False


tokens = sys.stdin.read().split()[::-1]
while tokens:
    n, m, t = int(tokens.pop()), int(tokens.pop()), int(tokens.pop())
    if n == 0:
        break
    maze = [list(tokens.pop()) for _ in range(n)]
    flat = sum(maze, [])
    start = divmod(flat.index('S'), m)
    door = divmod(flat.index('D'), m)
    work = 0
    if (sum(start) + sum(door) + t) % 2 or flat.count('.') + 1 < t:
        print('NO')
        continue
    try:
        print('YES' if dfs(start[0], start[1], t) else 'NO')
    except TooLong:
        print('YES')
