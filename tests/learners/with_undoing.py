# Depth-first search that moves the letters of one grid, and puts them back. The fixtures of src/explain/checks use it.
n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
start = {grid[i][j]: (i, j) for i in range(n) for j in range(m)}
fewest = {}
best = 11


def push(y, x, dy, dx):
    letter, grid[y][x] = grid[y][x], "."
    while grid[y + dy][x + dx] == ".":
        y, x = y + dy, x + dx
    if grid[y + dy][x + dx] == "O":
        return -1, -1
    grid[y][x] = letter
    return y, x


def wipe(y, x):
    if y > 0:
        grid[y][x] = "."


def search(ry, rx, by, bx, count):
    global best
    if count >= best or fewest.get((ry, rx, by, bx), 99) <= count:
        return
    fewest[ry, rx, by, bx] = count
    for dy, dx in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        if ry * dy + rx * dx > by * dy + bx * dx:
            nry, nrx = push(ry, rx, dy, dx)
            nby, nbx = push(by, bx, dy, dx)
        else:
            nby, nbx = push(by, bx, dy, dx)
            nry, nrx = push(ry, rx, dy, dx)
        if nby > 0 and nry < 0:
            best = min(best, count)
        elif nby > 0:
            search(nry, nrx, nby, nbx, count + 1)
        wipe(nry, nrx)
        wipe(nby, nbx)
        grid[ry][rx], grid[by][bx] = "R", "B"


search(*start["R"], *start["B"], 1)
print(best if best <= 10 else -1)
