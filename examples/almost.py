"""A solution of 13460 with two common mistakes. Find them with: marbles judge examples/almost.py"""

from collections import deque

rows, cols = map(int, input().split())
grid = "".join(input().strip() for _ in range(rows))


def roll(cell: int, step: int) -> int:
    while grid[cell] != "O" and grid[cell + step] != "#":
        cell += step
    return cell


def fewest_tilts() -> int:
    queue = deque([(grid.index("R"), grid.index("B"), 0)])
    visited = {grid.index("R")}
    while queue and queue[0][2] <= 10:
        red, blue, tilts = queue.popleft()
        for step in (-1, 1, -cols, cols):
            new_red, new_blue = roll(red, step), roll(blue, step)
            if grid[new_blue] == "O":
                continue
            if grid[new_red] == "O":
                return tilts + 1
            if new_red == new_blue and abs(new_red - red) > abs(new_blue - blue):
                new_red -= step
            elif new_red == new_blue:
                new_blue -= step
            if new_red not in visited:
                visited.add(new_red)
                queue.append((new_red, new_blue, tilts + 1))
    return -1


print(fewest_tilts())
