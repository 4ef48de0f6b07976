from __future__ import annotations
import sys
from dataclasses import dataclass


@dataclass
class Puzzle:
    floor: set[int]
    start: int
    door: int

    @classmethod
    def parse(cls, rows: list[str]) -> Puzzle:
        text = "".join(row.ljust(9, "X") for row in rows)
        return cls({i for i, c in enumerate(text) if c == "."}, text.index("S"), text.index("D"))

    @staticmethod
    def around(p: int) -> set[int]:
        return {p - 9, p - 1, p + 1, p + 9}

    def usable(self, at: int, free: set[int]) -> set[int]:
        area, todo = set(), [at]
        while todo:
            new = (self.around(todo.pop()) & free) - area
            area |= new
            todo.extend(new)
        todo = list(area)
        area |= {at, self.door}
        while todo:
            p = todo.pop()
            if p in area and p != at and p != self.door and len(self.around(p) & area) < 2:
                area.remove(p)
                todo.extend(self.around(p) & area)
        return area - {at, self.door}

    def search(self, at: int, free: set[int], left: int) -> bool:
        if abs(at // 9 - self.door // 9) + abs(at % 9 - self.door % 9) > left:
            return False
        if left == 1:
            return True
        free = self.usable(at, free)
        other = sum((p - at) % 2 for p in free)
        if other < left // 2 or len(free) - other < (left - 1) // 2 or not self.around(self.door) & free:
            return False
        moves = sorted(self.around(at) & free, key=lambda p: len(self.around(p) & free))
        return any(self.search(p, free - {p}, left - 1) for p in moves)

    def solvable(self, t: int) -> bool:
        return (self.start + self.door + t) % 2 == 0 and self.search(self.start, self.floor, t)


if __name__ == "__main__":
    words = iter(sys.stdin.read().split())
    while n := int(next(words, 0)):
        _, t = next(words), int(next(words))
        print("YES" if Puzzle.parse([next(words) for _ in range(n)]).solvable(t) else "NO")
