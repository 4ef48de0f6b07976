import random
import sys

random.seed(1010)
inp = iter(sys.stdin.read().split())


def attempt(nb, far, s, d, t):
    used = {s}
    p = s
    for left in range(t - 1, 0, -1):
        options = [q for q in nb[p] if q not in used and q != d and far[q] <= left]
        if not options:
            return False
        p = random.choice(options)
        used.add(p)
    return d in nb[p]


while True:
    n, m, t = int(next(inp)), int(next(inp)), int(next(inp))
    if n == m == t == 0:
        break
    text = 'X'.join(next(inp) for _ in range(n))
    w = m + 1
    floor = {i for i, c in enumerate(text) if c != 'X'}
    nb = {p: [q for q in (p - w, p - 1, p + 1, p + w) if q in floor] for p in floor}
    s, d = text.index('S'), text.index('D')
    far = {d: 0}
    queue = [d]
    for p in queue:
        for q in nb[p]:
            if q not in far:
                far[q] = far[p] + 1
                queue.append(q)
    possible = s in far and far[s] <= t < len(far) and (t - far[s]) % 2 == 0
    print('YES' if possible and any(attempt(nb, far, s, d, t) for _ in range(600)) else 'NO')
