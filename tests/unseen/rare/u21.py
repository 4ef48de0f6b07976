import sys


def spread(b):
    return b << 1 | b >> 1 | b << 7 | b >> 7


def can(at, free, left, door, memo={}):
    if left == 1:
        return bool(spread(at) & door)
    key = (at, free, left)
    if key in memo:
        return memo[key]
    area, old = at, 0
    while area != old:
        old = area
        area |= spread(area) & free
    res = False
    if spread(area) & door and bin(area).count("1") >= left:
        for nxt in (at << 1, at << 7, at >> 1, at >> 7):
            if nxt & free and can(nxt, free ^ nxt, left - 1, door):
                res = True
                break
    memo[key] = res
    return res


def main():
    toks = sys.stdin.read().split()
    k = 0
    while toks[k] != "0":
        n, t = int(toks[k]), int(toks[k + 2])
        board = "".join(r.ljust(7, "X") for r in toks[k + 3:k + 3 + n])
        k += n + 3
        s, d = board.index("S"), board.index("D")
        free = sum(1 << i for i, c in enumerate(board) if c == ".")
        print("YES" if (s + d + t) % 2 == 0 and can(1 << s, free, t, 1 << d) else "NO")


main()
