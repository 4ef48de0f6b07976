from __future__ import annotations

import sys
from dataclasses import dataclass, field
from itertools import islice
from typing import Iterator


@dataclass
class Puzzle:
    start: int
    door: int
    floor: frozenset[int]
    seconds: int
    tried: set = field(default_factory=set)

    @classmethod
    def parse(cls, words: Iterator[str]) -> Iterator[Puzzle]:
        while True:
            header = [int(w) for w in islice(words, 3)]
            if not any(header):
                return
            text = "".join(row.ljust(7, "X") for row in islice(words, header[0]))
            floor = frozenset(i for i, c in enumerate(text) if c == ".")
            yield cls(text.index("S"), text.index("D"), floor, header[2])

    @staticmethod
    def around(cell: int) -> set[int]:
        return {cell - 7, cell - 1, cell + 1, cell + 7}

    def routes(self, cell: int, floor: frozenset[int], left: int) -> Iterator[tuple[int, ...]]:
        if left == 1:
            if self.door in self.around(cell):
                yield (cell, self.door)
            return
        unreached, todo = set(floor), [cell]
        while todo:
            fresh = self.around(todo.pop()) & unreached
            unreached -= fresh
            todo += fresh
        floor = floor - unreached
        opposite = sum((c - cell) % 2 for c in floor)
        if opposite < left // 2 or len(floor) - opposite < (left - 1) // 2:
            return
        if floor.isdisjoint(self.around(self.door)) or (cell, floor, left) in self.tried:
            return
        self.tried.add((cell, floor, left))
        for step in self.around(cell) & floor:
            yield from ((cell, *tail) for tail in self.routes(step, floor - {step}, left - 1))

    def __bool__(self) -> bool:
        if (self.start + self.door + self.seconds) % 2:
            return False
        return any(self.routes(self.start, self.floor, self.seconds))


if __name__ == "__main__":
    for puzzle in Puzzle.parse(iter(sys.stdin.read().split())):
        print("YES" if puzzle else "NO")
