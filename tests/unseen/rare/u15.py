import sys
from collections import defaultdict

KEEP = 40


def halves(adj, src, avoid, length):
    ends = defaultdict(list)

    def grow(p, used, k):
        if k == 0:
            if len(ends[p]) < KEEP:
                ends[p].append(used ^ (1 << p))
            return
        for q in adj[p]:
            if q != avoid and not used & (1 << q):
                grow(q, used | (1 << q), k - 1)

    grow(src, 1 << src, length)
    return ends


def solve(n, m, t, g):
    s, d = g.find('S'), g.find('D')
    if (s // m + s % m + d // m + d % m + t) % 2 or t > g.count('.') + 1:
        return False
    adj = []
    for p in range(n * m):
        r, c = divmod(p, m)
        adj.append([a * m + b for a, b in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c))
                    if 0 <= a < n and 0 <= b < m and g[a * m + b] != 'X'])
    if t == 1:
        return d in adj[s]
    left = halves(adj, s, d, t // 2)
    right = halves(adj, d, s, t - t // 2)
    return any(not a & b for p in left for a in left[p] for b in right[p])


if __name__ == '__main__':
    w = sys.stdin.read().split()
    i = 0
    while int(w[i]):
        n, m, t = map(int, w[i:i + 3])
        print('YES' if solve(n, m, t, ''.join(w[i + 3:i + 3 + n])) else 'NO')
        i += 3 + n
