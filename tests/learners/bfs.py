# Breadth-first search, one layer at a time.
import sys

n, m = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().strip() for _ in range(n)]
cells = {board[y][x]: (y, x) for y in range(n) for x in range(m)}


def roll(y, x, dy, dx):
    steps = 0
    while board[y + dy][x + dx] != "#":
        y, x, steps = y + dy, x + dx, steps + 1
        if board[y][x] == "O":
            break
    return (y, x), steps


def solve():
    layer = [(cells["R"], cells["B"])]
    visited = set(layer)
    for count in range(1, 11):
        following = []
        for red, blue in layer:
            for dy, dx in ((1, 0), (0, -1), (-1, 0), (0, 1)):
                r, red_steps = roll(*red, dy, dx)
                b, blue_steps = roll(*blue, dy, dx)
                if b == cells["O"]:
                    continue
                if r == cells["O"]:
                    return count
                if r == b and red_steps > blue_steps:
                    r = (r[0] - dy, r[1] - dx)
                elif r == b:
                    b = (b[0] - dy, b[1] - dx)
                if (r, b) not in visited:
                    visited.add((r, b))
                    following.append((r, b))
        layer = following
    return -1


print(solve())
