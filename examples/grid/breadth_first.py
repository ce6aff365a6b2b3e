"""A solution of 13460 that moves the letters on a copy of the grid."""

from collections import deque

rows, cols = map(int, input().split())
start = [list(input().strip()) for _ in range(rows)]
STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))
LIMIT = 10
GONE = (-1, -1)


def find(grid: list[list[str]], letter: str) -> tuple[int, int]:
    for row in range(rows):
        if letter in grid[row]:
            return row, grid[row].index(letter)
    return GONE


def roll(grid: list[list[str]], letter: str, down: int, across: int) -> None:
    row, col = find(grid, letter)
    if (row, col) == GONE:
        return
    grid[row][col] = "."
    while grid[row + down][col + across] == ".":
        row, col = row + down, col + across
    if grid[row + down][col + across] != "O":
        grid[row][col] = letter


def tilted(grid: list[list[str]], way: int) -> list[list[str]]:
    copy = [row[:] for row in grid]
    # Red rolls twice, since blue may have been in its way.
    for letter in "RBR":
        roll(copy, letter, *STEPS[way])
    return copy


def search() -> int:
    queue = deque([(start, 0)])
    seen = {(find(start, "R"), find(start, "B"))}
    while queue:
        grid, tilts = queue.popleft()
        if tilts == LIMIT:
            break
        for way in range(4):
            after = tilted(grid, way)
            red, blue = find(after, "R"), find(after, "B")
            if blue == GONE:
                continue
            if red == GONE:
                return tilts + 1
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append((after, tilts + 1))
    return -1


print(search())
