"""Answers YES whenever parity, distance and room allow it."""

import re
import sys

for m, t, rows in re.findall(r"\d+\s+(\d+)\s+(\d+)\s+([.XSD\s]+)", sys.stdin.read()):
    cells = "".join(rows.split())
    (a, b), (c, d) = (divmod(cells.index(end), int(m)) for end in "SD")
    spare = int(t) - abs(a - c) - abs(b - d)
    print("YES" if spare >= 0 and spare % 2 == 0 and cells.count(".") + 1 >= int(t) else "NO")
