"""A right solution of Snake, as a learner might write it."""

import sys
from collections import deque

read = sys.stdin.readline
n = int(read())
apple = [[False] * n for _ in range(n)]
for _ in range(int(read())):
    r, c = map(int, read().split())
    apple[r - 1][c - 1] = True
turns = [""] * 10001
for _ in range(int(read())):
    x, letter = read().split()
    turns[int(x)] = letter

DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]
body = deque([(0, 0)])
row, col, heading, time = 0, 0, 0, 0
while True:
    time += 1
    row, col = row + DR[heading], col + DC[heading]
    if row < 0 or row >= n or col < 0 or col >= n:
        break
    if (row, col) in body:
        break
    body.append((row, col))
    if apple[row][col]:
        apple[row][col] = False
    else:
        body.popleft()
    if turns[time] == "D":
        heading = (heading + 1) % 4
    elif turns[time] == "L":
        heading = (heading + 3) % 4
print(time)
