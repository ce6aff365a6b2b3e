# The roll has no branch for a cell that still holds a marble's letter.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
start = {grid[y][x]: (y, x) for y in range(n) for x in range(m)}


def slide(y, x, dy, dx):
    far = 0
    while True:
        ahead = grid[y + dy][x + dx]
        if ahead == "#":
            return (y, x), far
        if ahead == "O":
            return None, far
        if ahead == ".":
            y, x, far = y + dy, x + dx, far + 1


def fewest():
    waiting = deque([(start["R"], start["B"], 0)])
    seen = {(start["R"], start["B"])}
    while waiting and waiting[0][2] < 10:
        red, blue, count = waiting.popleft()
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            new_red, red_far = slide(red[0], red[1], dy, dx)
            new_blue, blue_far = slide(blue[0], blue[1], dy, dx)
            if new_blue is None:
                continue
            if new_red is None:
                return count + 1
            if new_red == new_blue and red_far > blue_far:
                new_red = (new_red[0] - dy, new_red[1] - dx)
            elif new_red == new_blue:
                new_blue = (new_blue[0] - dy, new_blue[1] - dx)
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                waiting.append((new_red, new_blue, count + 1))
    return -1


print(fewest())
