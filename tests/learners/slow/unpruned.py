# Tries all 4^10 sequences. When both marbles stop on one cell, the wrong one steps back.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for y in range(n):
    for x in range(m):
        if grid[y][x] == "R":
            red = (y, x)
        if grid[y][x] == "B":
            blue = (y, x)
best = 99


def slide(y, x, dy, dx):
    far = 0
    while grid[y + dy][x + dx] != "#" and grid[y][x] != "O":
        y += dy
        x += dx
        far += 1
    return y, x, far


def search(ry, rx, by, bx, count):
    global best
    if count == 10:
        return
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nry, nrx, red_far = slide(ry, rx, dy, dx)
        nby, nbx, blue_far = slide(by, bx, dy, dx)
        if grid[nby][nbx] == "O":
            continue
        if grid[nry][nrx] == "O":
            best = min(best, count + 1)
            continue
        if nry == nby and nrx == nbx:
            if red_far < blue_far:
                nry, nrx = nry - dy, nrx - dx
            else:
                nby, nbx = nby - dy, nbx - dx
        search(nry, nrx, nby, nbx, count + 1)


search(red[0], red[1], blue[0], blue[1], 0)
print(best if best < 99 else -1)
