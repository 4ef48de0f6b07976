from functools import lru_cache

near = lambda b: b << 1 | b >> 1 | b << 7 | b >> 7


@lru_cache(maxsize=1 << 16)
def win(me, free, door, t):
    if t == 1:
        return near(me) & door > 0
    area, edge = 0, me
    while edge := near(edge) & free & ~area:
        area |= edge
    if not near(area) & door or f'{area:b}'.count('1') < t - 1:
        return False
    return any(win(e, area ^ e, door, t - 1) for e in (me << 1, me << 7, me >> 1, me >> 7) if e & area)


words = iter(open(0).read().split())
while n := int(next(words)):
    _, t = next(words), int(next(words))
    g = ''.join(f'{next(words):X<7}' for _ in range(n))
    s, d = map(g.find, 'SD')
    free = int(g[::-1].translate(str.maketrans('.XSD', '1000')), 2)
    print('NYOE S'[(s + d + t) % 2 == 0 and win(1 << s, free, 1 << d, t)::2].strip())
