# BUG: pop() instead of popleft() makes the search depth-first, so distances are not the shortest.
import sys
from collections import deque


def solve():
    n = int(sys.stdin.readline())
    mat = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    cx = cy = 0
    for y in range(n):
        for x in range(n):
            if mat[y][x] == 9:
                cx, cy = x, y
                mat[y][x] = 0
    scale, eaten, spent = 2, 0, 0
    while True:
        dis = [[-1] * n for _ in range(n)]
        dis[cy][cx] = 0
        deq = deque([(cx, cy)])
        eatable = []
        while deq:
            x, y = deq.pop()
            for ax, ay in ((0, -1), (-1, 0), (1, 0), (0, 1)):
                nx, ny = x + ax, y + ay
                if 0 <= nx < n and 0 <= ny < n and dis[ny][nx] < 0 and mat[ny][nx] <= scale:
                    dis[ny][nx] = dis[y][x] + 1
                    deq.append((nx, ny))
                    if 0 < mat[ny][nx] < scale:
                        eatable.append((dis[ny][nx], ny, nx))
        if not eatable:
            return spent
        d, cy, cx = min(eatable)
        print("@", cy + 1, cx + 1, file=__import__("sys").stderr)  # TWIN
        mat[cy][cx] = 0
        spent += d
        eaten += 1
        if eaten == scale:
            scale += 1
            eaten = 0


print(solve())
