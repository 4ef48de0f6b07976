import sys

answers = {}


def reach(free, p, door):
    seen = {p}
    todo = [p]
    for c in todo:
        if c != door:
            for e in (c + 1, c - 1, c + 1j, c - 1j):
                if e in free and e not in seen:
                    seen.add(e)
                    todo.append(e)
    return len(seen) - 1 if door in seen else -1


def walk(free, p, door, t):
    if p == door or t == 0:
        return p == door and t == 0
    if reach(free, p, door) < t:
        return False
    return any(walk(free - {e}, e, door, t - 1) for e in (p + 1, p - 1, p + 1j, p - 1j) if e in free)


def solve(rows, t):
    where = {complex(i, j): c for i, r in enumerate(rows) for j, c in enumerate(r)}
    back = {c: p for p, c in where.items()}
    gap = back['S'] - back['D']
    if (gap.real + gap.imag + t) % 2:
        return False
    return walk({p for p, c in where.items() if c in '.D'}, back['S'], back['D'], t)


words = iter(sys.stdin.read().split())
while True:
    n, m, t = (int(next(words)) for _ in range(3))
    if not n:
        break
    rows = [next(words) for _ in range(n)]
    key = (''.join(rows), t)
    if key not in answers:
        answers[key] = solve(rows, t)
    print('YES' if answers[key] else 'NO')
