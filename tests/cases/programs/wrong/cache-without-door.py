import sys
from functools import lru_cache


def can(pos, free, left):
    if left == 1:
        return abs(pos - door) in (1, 7)
    return any(
        (cached if left > 6 else can)(q, free ^ (1 << q), left - 1)
        for q in (pos - 7, pos - 1, pos + 1, pos + 7)
        if q >= 0 and free >> q & 1
    )


cached = lru_cache(maxsize=1 << 20)(can)
tokens = iter(sys.stdin.read().split())
out = []
for n, m, t in zip(tokens, tokens, tokens):
    n, t = int(n), int(t)
    if not n:
        break
    text = "".join(next(tokens).ljust(7, "X") for _ in range(n))
    start, door = text.index("S"), text.index("D")
    free = sum(1 << i for i, c in enumerate(text) if c == ".")
    gap = abs(start // 7 - door // 7) + abs(start % 7 - door % 7)
    ok = gap <= t <= text.count(".") + 1 and (t - gap) % 2 == 0 and can(start, free, t)
    out.append("YES" if ok else "NO")
print("\n".join(out))
