import sys


def main():
    data = sys.stdin.buffer.read().split()
    ptr = 0
    res = []
    while True:
        n, m, t = map(int, data[ptr:ptr + 3])
        if not n:
            break
        w = m + 1
        flat = b'X'.join(data[ptr + 3:ptr + 3 + n])
        ptr += n + 3
        s, d = flat.index(b'S'), flat.index(b'D')
        goal = 1 << d
        rounds = range(n + m)

        def rec(me, free, k):
            if me == goal or k == 0:
                return me == goal and k == 0
            z = me
            for _ in rounds:
                z |= (z << 1 | z >> 1 | z << w | z >> w) & free
            if not z & goal or bin(z).count('1') <= k:
                return False
            for e in (me >> w, me >> 1, me << 1, me << w):
                if e & free and rec(e, free ^ e, k - 1):
                    return True
            return False

        even = (sum(divmod(s, w)) + sum(divmod(d, w)) + t) % 2 == 0
        mask = sum(1 << i for i, c in enumerate(flat) if c in b'.D')
        res.append('YES' if even and rec(1 << s, mask, t) else 'NO')
    sys.stdout.write('\n'.join(res) + '\n')


main()
