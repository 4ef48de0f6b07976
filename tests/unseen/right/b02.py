import sys

def solve(g, t):
    s, d = g.index('S'), g.index('D')
    if (s + d + t) & 1:
        return False
    door, dead = 1 << d, set()
    near = door << 1 | door >> 1 | door << 7 | door >> 7

    def go(at, free, left):
        if left == 1:
            return bool(at & near)
        step = area = (at << 1 | at >> 1 | at << 7 | at >> 7) & free
        old = 0
        while old != area:
            old = area
            area |= (area << 1 | area >> 1 | area << 7 | area >> 7) & free
        if not area & near or bin(area).count('1') < left - 1 or (at, area, left) in dead:
            return False
        while step:
            b = step & -step
            step ^= b
            if go(b, area ^ b, left - 1):
                return True
        dead.add((at, area, left))
        return False

    floor = [i for i, c in enumerate(g) if c == '.']
    other = sum((i + s) & 1 for i in floor)
    if other < t // 2 or len(floor) - other < (t - 1) // 2:
        return False
    return go(1 << s, sum(1 << i for i in floor), t)

w = iter(sys.stdin.read().split())
for n, m, t in zip(w, w, w):
    if n == '0':
        break
    print('YES' if solve(''.join(next(w).ljust(7, 'X') for _ in range(int(n))), int(t)) else 'NO')
