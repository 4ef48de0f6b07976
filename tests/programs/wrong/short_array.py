"""Counts from 1 inside a border of walls, in a grid that is one row too small for that."""


def go(y, x, left):
    if board[y][x] != "." or left <= 0:
        return board[y][x] == "D" and left == 0
    board[y][x] = "X"
    found = any(go(*to, left - 1) for to in ((y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)))
    board[y][x] = "."
    return found


while True:
    height, width, t = (int(word) for word in input().split())
    if not height:
        break
    board = [["X"] * 8 for _ in range(7)]
    for y in range(1, height + 1):
        for x, mark in enumerate(input().strip(), 1):
            board[y][x] = mark.replace("S", ".")
            if mark == "S":
                start = y, x
    print("YES" if go(*start, t) else "NO")
