import sys
from functools import lru_cache

BLACK = sum(1 << i for i in range(0, 50, 2))
halo = lambda b: b << 1 | b >> 1 | b << 7 | b >> 7
ones = lambda b: bin(b).count("1")

@lru_cache(maxsize=1 << 18)
def joined(a, b, free, edges):
    if edges == 1:
        return bool(halo(a) & b)
    area, old = halo(a) & free, 0
    while area != old:
        area, old = area | halo(area) & free, area
    own = BLACK if a & BLACK else ~BLACK
    if not halo(b) & area or ones(area & ~own) < edges // 2 or ones(area & own) < (edges - 1) // 2:
        return False
    i, j = a.bit_length() - 1, b.bit_length() - 1
    if abs(i // 7 - j // 7) + abs(i % 7 - j % 7) > edges:
        return False
    if ones(halo(b) & area) < ones(halo(a) & area):
        a, b = b, a
    return any(joined(c, b, area ^ c, edges - 1) for c in (a << 1, a << 7, a >> 1, a >> 7) if c & area)

data, k, out = sys.stdin.buffer.read().split(), 0, []
while k < len(data) and int(data[k]):
    n, t = int(data[k]), int(data[k + 2])
    g = b"".join(r.ljust(7) for r in data[k + 3:k + 3 + n])
    k += 3 + n
    s, d = g.index(b"S"), g.index(b"D")
    free = sum(1 << i for i, c in enumerate(g) if c == 46)
    out.append("YES" if (s + d + t) % 2 == 0 and joined(1 << s, 1 << d, free, t) else "NO")
print("\n".join(out))
