# Backtracking in which each call starts with its tilt. It is wrong: the first path past the limit ends the program.
import sys

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
red, blue = [next((y, row.index(marble)) for y, row in enumerate(grid) if marble in row) for marble in "RB"]
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
best = 11


def search(ry, rx, by, bx, dy, dx, count):
    global best
    if count > 10:
        print(-1)
        sys.exit()
    red_steps = blue_steps = 0
    while grid[ry][rx] != "O" and grid[ry + dy][rx + dx] != "#":
        ry, rx, red_steps = ry + dy, rx + dx, red_steps + 1
    while grid[by][bx] != "O" and grid[by + dy][bx + dx] != "#":
        by, bx, blue_steps = by + dy, bx + dx, blue_steps + 1
    if grid[by][bx] == "O":
        return
    if grid[ry][rx] == "O":
        best = min(best, count)
        return
    if (ry, rx) == (by, bx):
        if red_steps > blue_steps:
            ry, rx = ry - dy, rx - dx
        else:
            by, bx = by - dy, bx - dx
    for step in STEPS:
        search(ry, rx, by, bx, step[0], step[1], count + 1)


for first in STEPS:
    search(red[0], red[1], blue[0], blue[1], first[0], first[1], 1)
print(best if best <= 10 else -1)
