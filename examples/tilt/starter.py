rows, cols = map(int, input().split())
grid = [input().strip() for _ in range(rows)]
directions = input().strip()
STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def find(letter: str) -> list[int]:
    return next([row, grid[row].index(letter)] for row in range(rows) if letter in grid[row])


def tilt(red: list[int], blue: list[int], down: int, across: int) -> None:
    # Roll both marbles by (down, across). One that drops stays on the hole.
    # 두 구슬을 (down, across) 방향으로 굴리세요. 빠진 구슬은 구멍 칸에 둡니다.
    pass


red, blue, hole = find("R"), find("B"), find("O")
for direction in directions:
    tilt(red, blue, *STEPS[direction])
    if hole in (red, blue):
        print("lose" if blue == hole else "win")
        break
    print(*red, *blue)
