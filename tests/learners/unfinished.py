# Wrong on purpose: it takes numbers from its queue one by one, puts lists, and expands only the start.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
print(*board, sep="\n")
cells = {board[y][x]: (y, x) for y in range(n) for x in range(m)}


def roll(y, x, dy, dx):
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y, x = y + dy, x + dx
    return y, x


queue = deque(cells["R"] + cells["B"])
red_y = queue.popleft()
red_x = queue.popleft()
blue_y = queue.popleft()
blue_x = queue.popleft()
for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
    red = roll(red_y, red_x, dy, dx)
    blue = roll(blue_y, blue_x, dy, dx)
    if red != blue:
        queue.append([red[0], red[1], blue[0], blue[1]])
