rows, cols = map(int, input().split())
grid = [input().strip() for _ in range(rows)]
directions = input().strip()
STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
Cell = tuple[int, int]  # (row, col)


def find(letter: str) -> Cell:
    return next((row, grid[row].index(letter)) for row in range(rows) if letter in grid[row])


def tilt(red: Cell, blue: Cell, down: int, across: int) -> tuple[Cell, Cell]:
    # Roll both marbles by (down, across), and return where they stop.
    # One that drops stays on the hole.
    # 두 구슬을 (down, across) 방향으로 굴린 뒤, 멈춘 칸을 반환하세요.
    # 빠진 구슬은 구멍 칸에 둡니다.
    return red, blue


red, blue, hole = find("R"), find("B"), find("O")
for direction in directions:
    red, blue = tilt(red, blue, *STEPS[direction])
    if hole in (red, blue):
        print("lose" if blue == hole else "win")
        break
    print(*red, *blue)
