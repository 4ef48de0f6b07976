import sys
read = iter(sys.stdin.read().split()).__next__


def expand(states, nb, steps, ban):
    for _ in range(steps):
        states = {(q, k | 1 << q) for p, k in states for q in nb[p] if q != ban and not k >> q & 1}
    return states


def case(n, m, t):
    a = ''.join(read() + 'X' for _ in range(n)) + 'X' * 8
    w = m + 1
    s, d = a.find('S'), a.find('D')
    if (s // w + s % w + d // w + d % w + t) & 1 or a.count('.') < t - 1:
        return 0
    nb = {p: [q for q in (p + 1, p - 1, p + w, p - w) if a[q] != 'X'] for p in range(n * w) if a[p] != 'X'}
    if t < 3:
        return any(p == d for p, _ in expand({(s, 1 << s)}, nb, t, s))
    back = {}
    for p, k in expand({(d, 0)}, nb, t - t // 2, d):
        back.setdefault(p, []).append(k ^ 1 << p)
    for p, k in expand({(s, 1 << s)}, nb, t // 2, s):
        if p != s and not all(k & j for j in back.get(p, ())):
            return 1
    return 0


while 1:
    n, m, t = int(read()), int(read()), int(read())
    if n < 1:
        break
    print('YES' if case(n, m, t) else 'NO')
