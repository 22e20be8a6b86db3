# BUG: the board is read before the bounds are tested, so leaving by the bottom or right raises IndexError
from collections import deque

n = int(input())
k = int(input())
g = [[0] * n for i in range(n)]
for i in range(k):
    a, b = map(int, input().split())
    g[a - 1][b - 1] = 1
l = int(input())
ch = deque()
for i in range(l):
    a, b = input().split()
    ch.append([int(a), b])

dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]


def bfs():
    q = deque([(0, 0)])
    g[0][0] = 2
    d = 3
    t = 0
    while q:
        x, y = q[-1]
        nx = x + dx[d]
        ny = y + dy[d]
        t += 1
        if g[nx][ny] == 2 or nx < 0 or ny < 0 or nx >= n or ny >= n:
            return t
        if g[nx][ny] == 0:
            a, b = q.popleft()
            g[a][b] = 0
        g[nx][ny] = 2
        q.append((nx, ny))
        print("@", nx + 1, ny + 1, file=__import__("sys").stderr)  # TWIN
        if len(ch) != 0 and ch[0][0] == t:
            if ch[0][1] == 'L':
                d = (d + 1) % 4
            else:
                d = (d - 1) % 4
            ch.popleft()


print(bfs())
