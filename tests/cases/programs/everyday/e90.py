def dfs(x, y, step):
    if maze[x][y] == 'D':
        return step <= t
    if step >= t:
        return False
    vis[x][y] = 1
    for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        a, b = x + dx, y + dy
        if 0 <= a < n and 0 <= b < m and maze[a][b] != 'X' and vis[a][b] == 0:
            if dfs(a, b, step + 1):
                return True
    vis[x][y] = 0
    return False

while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    maze = [input() for i in range(n)]
    vis = [[0] * n for i in range(m)]
    x, y = divmod(''.join(maze).index('S'), m)
    u, v = divmod(''.join(maze).index('D'), m)
    print(x, y, u, v)
    print("YES" if (x + y + u + v + t) % 2 == 0 and dfs(x, y, 0) else "NO")
