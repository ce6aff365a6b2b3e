# Breadth-first search in which a recursive call, and not a loop, takes up each position of the queue.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
red, blue = [next((y, row.index(marble)) for y, row in enumerate(grid) if marble in row) for marble in "RB"]
queue = deque()
seen = set()


def roll(y, x, dy, dx):
    steps = 0
    while grid[y][x] != "O" and grid[y + dy][x + dx] != "#":
        y, x, steps = y + dy, x + dx, steps + 1
    return y, x, steps


def search(ry, rx, by, bx, count):
    if count == 10:
        return -1
    for dy, dx in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        nry, nrx, red_steps = roll(ry, rx, dy, dx)
        nby, nbx, blue_steps = roll(by, bx, dy, dx)
        if grid[nby][nbx] == "O":
            continue
        if grid[nry][nrx] == "O":
            return count + 1
        if (nry, nrx) == (nby, nbx):
            if red_steps > blue_steps:
                nry, nrx = nry - dy, nrx - dx
            else:
                nby, nbx = nby - dy, nbx - dx
        if (nry, nrx, nby, nbx) not in seen:
            seen.add((nry, nrx, nby, nbx))
            queue.append((nry, nrx, nby, nbx, count + 1))
    if not queue:
        return -1
    ry, rx, by, bx, count = queue.popleft()
    return search(ry, rx, by, bx, count)


print(search(red[0], red[1], blue[0], blue[1], 0))
