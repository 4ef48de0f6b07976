def dfs(x, y, left):
    if x == ex and y == ey:
        return left == 0
    if abs(x - ex) + abs(y - ey) > left:
        return False
    g[x][y] = 'X'
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        nx = x + dx
        ny = y + dy
        if top <= nx <= bottom and lef <= ny <= rig and g[nx][ny] != 'X':
            if dfs(nx, ny, left - 1):
                return True
    g[x][y] = '.'
    return False


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    g = []
    cnt = 0
    for i in range(n):
        g.append(list(input().strip()))
        for j in range(m):
            if g[i][j] == 'S':
                sx, sy = i, j
            elif g[i][j] == 'D':
                ex, ey = i, j
            elif g[i][j] == '.':
                cnt += 1
    extra = t - abs(sx - ex) - abs(sy - ey)
    if extra < 0 or extra % 2 == 1 or cnt + 1 < t:
        print("NO")
        continue
    pad = extra // 4 + 1
    top = max(0, min(sx, ex) - pad)
    bottom = min(n - 1, max(sx, ex) + pad)
    lef = max(0, min(sy, ey) - pad)
    rig = min(m - 1, max(sy, ey) + pad)
    if dfs(sx, sy, t):
        print("YES")
    else:
        print("NO")
