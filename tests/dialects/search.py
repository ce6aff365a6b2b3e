from collections import deque


def roll(x):
    return x if row[x + 1] == "#" else roll(x + 1)


row = input()
queue = deque([(1, 2, 0)])
while queue:
    rx, bx, count = queue.pop()
    if count > 10: break
    print(count)
    queue.append((roll(rx), roll(bx), count + 1))
