import sys
data = sys.stdin.read().split()
pos = 0
WIDTH = 200
while True:
    n, m, t = map(int, data[pos:pos + 3])
    pos += 3
    if n == 0:
        break
    rows = data[pos:pos + n]
    pos += n
    cells = {i * 8 + j: c for i, r in enumerate(rows) for j, c in enumerate(r) if c != 'X'}
    s = [p for p in cells if cells[p] == 'S'][0]
    d = [p for p in cells if cells[p] == 'D'][0]
    dist = {p: abs(p // 8 - d // 8) + abs(p % 8 - d % 8) for p in cells}
    if (dist[s] + t) & 1 or t >= len(cells):
        print('NO')
        continue
    layer = [(s, 1 << s)]
    for left in range(t - 1, -1, -1):
        nxt = set()
        for p, used in layer:
            for q in (p - 8, p - 1, p + 1, p + 8):
                if q in cells and not used >> q & 1 and dist[q] <= left and (q != d or left == 0):
                    nxt.add((q, used | 1 << q))
        layer = sorted(nxt, key=lambda e: (-dist[e[0]], e))[:WIDTH]
    print('YES' if layer else 'NO')
