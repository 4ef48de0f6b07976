import sys
import threading


class Found(Exception):
    pass


def search(p, free, door, t):
    if t == 1:
        if abs(p - door) in (1, 9):
            raise Found
        return
    rest = set(free)
    order = [p]
    for u in order:
        for v in (u - 9, u - 1, u + 1, u + 9):
            if v in rest:
                rest.remove(v)
                order.append(v)
    area = free - rest
    if area.isdisjoint((door - 9, door - 1, door + 1, door + 9)):
        return
    other = sum((v ^ p) & 1 for v in area)
    if other < t // 2 or len(area) - other < (t - 1) // 2:
        return
    moves = [v for v in (p - 9, p - 1, p + 1, p + 9) if v in area]
    moves.sort(key=lambda v: len(area & {v - 9, v - 1, v + 1, v + 9}))
    for v in moves:
        search(v, area - {v}, door, t - 1)


def main():
    tokens = (w for line in sys.stdin for w in line.split())
    for n, m, t in zip(*[map(int, tokens)] * 3):
        if n == 0:
            return
        text = "".join(next(tokens).ljust(9) for _ in range(n))
        s, d = text.index("S"), text.index("D")
        try:
            if (s + d + t) % 2 == 0:
                search(s, {i for i, c in enumerate(text) if c == "."}, d, t)
        except Found:
            print("YES")
        else:
            print("NO")


sys.setrecursionlimit(10 ** 5)
threading.stack_size(16 << 20)
threading.Thread(target=main).start()
