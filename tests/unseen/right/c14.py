import sys
EVEN = int('01' * 32, 2)


def solve(s, d, free, t):
    if (s ^ d ^ t) & 1:
        return False
    door = 1 << d
    ring = door << 1 | door >> 1 | door << 7 | door >> 7
    stack = [(1 << s, free, t)]
    seen = set()
    while stack:
        state = me, f, k = stack.pop()
        if k == 1:
            if me & ring:
                break
            continue
        if state in seen:
            continue
        seen.add(state)
        u = f | me | door
        a, b, c, e = u << 1, u >> 1, u << 7, u >> 7
        f &= a & b | c & e | (a | b) & (c | e)
        r, old = me, 0
        while r != old:
            old, r = r, r | (r << 1 | r >> 1 | r << 7 | r >> 7) & f
        r ^= me
        mine = EVEN if me & EVEN else ~EVEN
        if r & ring and bin(r & ~mine).count('1') >= k >> 1 and bin(r & mine).count('1') >= k - 1 >> 1:
            stack += [(x, r ^ x, k - 1) for x in (me << 1, me >> 1, me << 7, me >> 7) if x & r]
    else:
        return False
    return True


def main(data=sys.stdin.buffer.read().split()):
    i, out = 0, bytearray()
    while i < len(data) and int(data[i]):
        n, _, t = map(int, data[i:i + 3])
        g = b''.join(r.ljust(7) for r in data[i + 3:i + 3 + n])
        i += 3 + n
        free = sum(1 << p for p, c in enumerate(g) if c == 46)
        out += b'YES\n' if solve(g.find(83), g.find(68), free, t) else b'NO\n'
    sys.stdout.buffer.write(out)


main()
