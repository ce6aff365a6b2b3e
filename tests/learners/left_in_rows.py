# Wrong on purpose: the four directions share one list of rows, which is never put back.
n, m = map(int, input().split())
rows = [input() for _ in range(n)]


def find(grid, letter):
    return divmod("".join(grid).index(letter), m)


def put(grid, y, x, letter):
    grid[y] = grid[y][:x] + letter + grid[y][x + 1 :]


def push(grid, letter, dy, dx):
    y, x = find(grid, letter)
    put(grid, y, x, ".")
    while grid[y + dy][x + dx] == ".":
        y, x = y + dy, x + dx
    if grid[y + dy][x + dx] != "O":
        put(grid, y, x, letter)


def search(given, count, seen):
    grid, best = given[:], 11
    for dy, dx in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        for letter in "RBR":
            if letter in "".join(grid):
                push(grid, letter, dy, dx)
        text = "".join(grid)
        if "B" not in text:
            break
        if "R" not in text:
            return count
        if count < 10 and text not in seen:
            seen.add(text)
            best = min(best, search(grid, count + 1, seen))
    return best


fewest = search(rows, 1, set())
print(fewest if fewest <= 10 else -1)
