"""A solution of 13460. A cell is one number: row * cols + col."""

from collections import deque

rows, cols = map(int, input().split())
grid = "".join(input().strip() for _ in range(rows))
STEPS = (-1, 1, -cols, cols)
LIMIT = 10


def roll(cell: int, step: int) -> int:
    while grid[cell] != "O" and grid[cell + step] != "#":
        cell += step
    return cell


def tilt(red: int, blue: int, step: int) -> tuple[int, int]:
    new_red, new_blue = roll(red, step), roll(blue, step)
    if new_red != new_blue or grid[new_red] == "O":
        return new_red, new_blue
    if abs(new_red - red) > abs(new_blue - blue):
        return new_red - step, new_blue
    return new_red, new_blue - step


def search(red: int, blue: int) -> int:
    queue = deque([(red, blue, 0)])
    seen = {(red, blue)}
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts == LIMIT:
            break
        for step in STEPS:
            new_red, new_blue = tilt(red, blue, step)
            if grid[new_blue] == "O":
                continue
            if grid[new_red] == "O":
                return tilts + 1
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return LIMIT + 1


fewest = search(grid.index("R"), grid.index("B"))
print(fewest if fewest <= LIMIT else -1)
