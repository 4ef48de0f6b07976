import sys
input = sys.stdin.readline

def dfs(x, y, k, moves):
    if (x, y) == D:
        return k == 0
    if abs(x - D[0]) + abs(y - D[1]) > k:
        return False
    wall[x][y] = True
    for a, b in moves:
        a += x; b += y
        if 0 <= a < N and 0 <= b < M and not wall[a][b] and dfs(a, b, k - 1, ALL):
            return True
    wall[x][y] = False
    return False

ALL = [(0, 1), (0, -1), (1, 0), (-1, 0)]
while 1:
    N, M, T = map(int, input().split())
    if N == 0: break
    G = [input().strip() for _ in range(N)]
    flat = ''.join(G)
    S, D = divmod(flat.find('S'), M), divmod(flat.find('D'), M)
    wall = [[c == 'X' for c in r] for r in G]
    if (sum(S) + sum(D) + T) % 2 or flat.count('.') + 1 < T:
        print('NO')
        continue
    mirror = N > 3 and S[0] == S[1] and wall == [list(c) for c in zip(*wall)]
    print('YES' if dfs(S[0], S[1], T, ALL[:2] if mirror else ALL) else 'NO')
