# Breadth-first search with a queue. The fixtures of src/explain/checks put one fault into it at a time.
from collections import deque

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if grid[i][j] == "R":
            red_row, red_col = i, j
        if grid[i][j] == "B":
            blue_row, blue_col = i, j


def roll(y, x, dy, dx):
    steps = 0
    while grid[y][x] != "O" and grid[y + dy][x + dx] != "#":
        y += dy
        x += dx
        steps += 1
    return y, x, steps


def search():
    queue = deque([(red_row, red_col, blue_row, blue_col, 0)])
    seen = set()
    while queue:
        ry, rx, by, bx, count = queue.popleft()
        if count >= 10:
            continue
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
            key = (nry, nrx, nby, nbx)
            if key not in seen:
                seen.add(key)
                queue.append((nry, nrx, nby, nbx, count + 1))
    return -1


print(search())
