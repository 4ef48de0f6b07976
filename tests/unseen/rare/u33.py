import sys


def escape(rows, t):
    spots = {}
    for y, row in enumerate(rows):
        for x, ch in enumerate(row):
            if ch != 'X':
                spots[y, x] = ch
    ends = {ch: p for p, ch in spots.items()}
    s, d = ends['S'], ends['D']
    links = {(y, x): [p for p in [(y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)] if p in spots] for y, x in spots}
    gap = {p: abs(p[0] - d[0]) + abs(p[1] - d[1]) for p in spots}
    if gap[s] > t or (t - gap[s]) % 2 or t >= len(spots) or not links[s] or not links[d]:
        return False
    if t == 1:
        return True
    need = gap
    if len(spots) > 16:
        need = {p: 1 + min(gap[q] for q in links[p]) for p in spots if p != d}
    stack = [(s, frozenset([s]))]
    while stack:
        p, trail = stack.pop()
        left = t - len(trail)
        for q in links[p]:
            if q == d:
                if left == 0:
                    return True
            elif q not in trail and need[q] <= left:
                stack.append((q, trail | {q}))
    return False


feed = iter(sys.stdin.read().split())
while True:
    n, m, t = int(next(feed)), int(next(feed)), int(next(feed))
    if n == 0:
        break
    print(['NO', 'YES'][escape([next(feed) for _ in range(n)], t)])
