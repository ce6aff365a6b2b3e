"""Ways of writing a value that a recorder could miss or get wrong."""
import sys
from collections import deque


class Marble:
    count = 0

    def __init__(self, row):
        self.row = row


def wipe(rows):
    global total
    total += 1
    rows[1][1] = "."


def outer():
    seen = 0
    def inner(by=2):
        nonlocal seen
        seen += by
    inner()
    return seen


total = 0
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
row = grid[1]
wipe(grid)
row[2], row[1] = row[1], row[2]
red = Marble(row[1])
red.row += "!"
queue = deque([(1, 2.5, None)])
del queue[0]
grid[0].append("x")
if (size := len(grid)) > 2: total = size; total += outer()
say = sys.stdout.write
say("unseen ")
print(total, grid[1][1])
raise ValueError
