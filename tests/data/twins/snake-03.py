# BUG: eating an apple continues the loop, which skips a turn due in that second
import sys
from collections import deque
input = sys.stdin.readline


def play():
    q = deque()
    q.append((1, 1))
    maps[1][1] = -1
    r, c, d, sec = 1, 1, 0, 0
    while True:
        sec += 1
        r += move[d][0]
        c += move[d][1]
        if maps[r][c] == -1:  # 벽 또는 몸
            return sec
        q.append((r, c))
        print("@", r, c, file=__import__("sys").stderr)  # TWIN
        if maps[r][c] == 1:
            maps[r][c] = -1
            continue
        maps[r][c] = -1
        tr, tc = q.popleft()
        maps[tr][tc] = 0
        if sec in turn:
            d = (d + turn[sec]) % 4


move = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n = int(input())
maps = [[-1] * (n + 2)] + [[-1] + [0] * n + [-1] for _ in range(n)] + [[-1] * (n + 2)]
for _ in range(int(input())):
    i, j = map(int, input().split())
    maps[i][j] = 1
turn = {}
for _ in range(int(input())):
    x, c = input().split()
    turn[int(x)] = -1 if c == 'L' else 1
print(play())
