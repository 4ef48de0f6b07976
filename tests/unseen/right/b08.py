import re, sys

def ring(b):
    return b << 1 | b >> 1 | b << 7 | b >> 7

def successors(at, free, left, goal):
    area, edge, steps, nearest = 0, at, 0, 99
    while edge:
        steps += 1
        if edge & goal:
            nearest = min(nearest, steps)
        edge = ring(edge) & free & ~area
        area |= edge
    same = ODD if at & ODD else ~ODD
    if nearest <= left and bin(area & ~same).count("1") >= left // 2 and bin(area & same).count("1") >= (left - 1) // 2:
        for b in (at << 1, at << 7, at >> 1, at >> 7):
            if b & area:
                yield b, area ^ b, left - 1

ODD = int("10" * 24, 2)
for t, body in re.findall(r"[1-9]\s+\d\s+(\d+)\s+([XSD.\s]+)", sys.stdin.read()):
    t, g = int(t), "".join(r.ljust(7) for r in body.split())
    s, d = g.find("S"), g.find("D")
    goal, seen = ring(1 << d), set()
    todo = [] if (s + d + t) % 2 else [(1 << s, sum(1 << i for i, c in enumerate(g) if c == "."), t)]
    while todo:
        state = todo.pop()
        if state[2] == 1:
            if state[0] & goal:
                print("YES")
                break
        elif state not in seen:
            seen.add(state)
            todo += successors(*state, goal)
    else:
        print("NO")
