import sys


def neighbours(p):
    return (p + 1, p + 10, p - 1, p - 10)


def exhaustive(free, p, d, t):
    if p == d or t == 0:
        return p == d and t == 0
    return any(exhaustive(free - {q}, q, d, t - 1) for q in neighbours(p) if q in free)


def shortest(free, s, d):
    paths = [[s]]
    seen = {s}
    for path in paths:
        if path[-1] == d:
            return path
        for q in neighbours(path[-1]):
            if q in free and q not in seen:
                seen.add(q)
                paths.append(path + [q])
    return None


def stretch(path, free, t):
    spare = free - set(path)
    i = 0
    while len(path) <= t and i + 1 < len(path):
        a, b = path[i], path[i + 1]
        for side in ((10, -10) if abs(a - b) == 1 else (1, -1)):
            if a + side in spare and b + side in spare:
                path[i + 1:i + 1] = [a + side, b + side]
                spare -= {a + side, b + side}
                break
        else:
            i += 1
    return len(path) == t + 1


def solve(rows, t):
    at = {10 * i + j: c for i, r in enumerate(rows) for j, c in enumerate(r)}
    s, = (p for p in at if at[p] == 'S')
    d, = (p for p in at if at[p] == 'D')
    free = {p for p in at if at[p] in '.D'}
    path = shortest(free, s, d)
    if path is None or len(path) > t + 1 or (len(path) + t) % 2 == 0 or t > len(free):
        return False
    if stretch(path, free, t):
        return True
    return len(free) <= 20 and exhaustive(free, s, d, t)


src = sys.stdin.read().split()
k = 0
while src[k] != '0':
    n = int(src[k])
    print('YES' if solve(src[k + 3:k + 3 + n], int(src[k + 2])) else 'NO')
    k += n + 3
