import re, sys
N = lambda b: b * 2 | b // 2 | b * 128 | b // 128
def f(p, o, t):
    if t < 2: return N(p) & D
    r = q = N(p) & o
    while q: q = N(q) & o & ~r; r |= q
    if N(r) & D < 1 or bin(r).count('1') + 1 < t or (p, r, t) in Z: return 0
    Z.add((p, r, t)); c = N(p) & r
    while c:
        b = c & -c; c -= b
        if f(b, r - b, t - 1): return 1
    return 0
for t, g in re.findall(r'\d+\s+\d+\s+(\d+)\s+([.XSD][.XSD\s]*)', sys.stdin.read()):
    t = int(t); g = ''.join('%-7s' % r for r in g.split()); s = g.find('S'); d = g.find('D'); D = 2 ** d; Z = set()
    print(~(s + d + t) & 1 and f(2 ** s, sum(2 ** i for i in range(len(g)) if g[i] == '.'), t) and 'YES' or 'NO')
