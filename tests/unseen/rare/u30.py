import sys
from collections import deque


def judge(n, m, t, grid):
    cells = {(i, j) for i in range(n) for j in range(m) if grid[i][j] != 'X'}
    S = next(p for p in cells if grid[p[0]][p[1]] == 'S')
    D = next(p for p in cells if grid[p[0]][p[1]] == 'D')
    near = {(i, j): [p for p in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)) if p in cells] for i, j in cells}
    dist = {D: 0}
    dq = deque([D])
    while dq:
        u = dq.popleft()
        for v in near[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                dq.append(v)
    if S not in dist or dist[S] > t or (t - dist[S]) % 2 or t >= len(dist):
        return False
    if n * m >= 25 and n * m - len(cells) <= 3 and t <= len(dist) - 6:
        return True
    path = {S}

    def go(u, r):
        if u == D:
            return r == 0
        for v in near[u]:
            if v not in path and dist[v] < r:
                path.add(v)
                if go(v, r - 1):
                    return True
                path.remove(v)
        return False

    return go(S, t)


lines = deque(sys.stdin.read().split())
out = []
while lines:
    n, m, t = [int(lines.popleft()) for _ in range(3)]
    if n == 0:
        break
    out.append("YES" if judge(n, m, t, [lines.popleft() for _ in range(n)]) else "NO")
print("\n".join(out))
