import sys


class Solver:
    def __init__(self, rows, limit):
        text = "".join(r + "X" * (7 - len(r)) for r in rows)
        self.start = text.index("S")
        self.goal = text.index("D")
        self.floor = int("".join("1" if c == "." else "0" for c in reversed(text)), 2)
        self.limit = limit
        self.failed = set()

    @staticmethod
    def grow(bits):
        return (bits << 7) | (bits >> 7) | (bits << 1) | (bits >> 1)

    def search(self, pos, floor, left):
        if left == 1:
            return abs(pos - self.goal) in (1, 7)
        region, edge = 0, 1 << pos
        while edge:
            edge = self.grow(edge) & floor & ~region
            region |= edge
        size = bin(region).count("1")
        if size + 1 < left or not self.grow(region) >> self.goal & 1:
            return False
        state = (pos, left, size)
        if state in self.failed:
            return False
        for nxt in (pos - 7, pos + 1, pos + 7, pos - 1):
            if nxt >= 0 and region >> nxt & 1 and self.search(nxt, region ^ (1 << nxt), left - 1):
                return True
        self.failed.add(state)
        return False

    def run(self):
        return (self.start + self.goal + self.limit) % 2 == 0 and self.search(self.start, self.floor, self.limit)


stream = iter(sys.stdin.read().split())
for height in map(int, stream):
    if height == 0:
        break
    next(stream)
    seconds = int(next(stream))
    print("YES" if Solver([next(stream) for _ in range(height)], seconds).run() else "NO")
