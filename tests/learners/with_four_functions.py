# Breadth-first search with a function for each direction. The fixtures of src/explain/checks put faults into it.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if grid[i][j] == "R":
            red_row, red_col = i, j
        if grid[i][j] == "B":
            blue_row, blue_col = i, j


def up(ry, rx, by, bx):
    is_red_behind = ry > by
    while grid[ry][rx] != "O" and grid[ry - 1][rx] != "#" and ry > 1:
        ry -= 1
    while grid[by][bx] != "O" and grid[by - 1][bx] != "#" and by > 1:
        by -= 1
    if (ry, rx) != (by, bx) or grid[ry][rx] == "O":
        return ry, rx, by, bx
    return (ry + 1, rx, by, bx) if is_red_behind else (ry, rx, by + 1, bx)


def down(ry, rx, by, bx):
    is_red_behind = ry < by
    while grid[ry][rx] != "O" and grid[ry + 1][rx] != "#" and ry < n - 2:
        ry += 1
    while grid[by][bx] != "O" and grid[by + 1][bx] != "#" and by < n - 2:
        by += 1
    if (ry, rx) != (by, bx) or grid[ry][rx] == "O":
        return ry, rx, by, bx
    return (ry - 1, rx, by, bx) if is_red_behind else (ry, rx, by - 1, bx)


def left(ry, rx, by, bx):
    is_red_behind = rx > bx
    while grid[ry][rx] != "O" and grid[ry][rx - 1] != "#" and rx > 1:
        rx -= 1
    while grid[by][bx] != "O" and grid[by][bx - 1] != "#" and bx > 1:
        bx -= 1
    if (ry, rx) != (by, bx) or grid[ry][rx] == "O":
        return ry, rx, by, bx
    return (ry, rx + 1, by, bx) if is_red_behind else (ry, rx, by, bx + 1)


def right(ry, rx, by, bx):
    is_red_behind = rx < bx
    while grid[ry][rx] != "O" and grid[ry][rx + 1] != "#" and rx < m - 2:
        rx += 1
    while grid[by][bx] != "O" and grid[by][bx + 1] != "#" and bx < m - 2:
        bx += 1
    if (ry, rx) != (by, bx) or grid[ry][rx] == "O":
        return ry, rx, by, bx
    return (ry, rx - 1, by, bx) if is_red_behind else (ry, rx, by, bx - 1)


def search():
    queue = deque([(red_row, red_col, blue_row, blue_col, 0)])
    seen = set()
    while queue:
        ry, rx, by, bx, count = queue.popleft()
        if count >= 10:
            continue
        for tilt in (up, down, left, right):
            nry, nrx, nby, nbx = tilt(ry, rx, by, bx)
            if grid[nby][nbx] == "O":
                continue
            if grid[nry][nrx] == "O":
                return count + 1
            if (nry, nrx, nby, nbx) not in seen:
                seen.add((nry, nrx, nby, nbx))
                queue.append((nry, nrx, nby, nbx, count + 1))
    return -1


print(search())
