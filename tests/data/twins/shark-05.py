# BUG: the reset of the 1-indexed visit array misses row N, so old marks block that row.
import sys
input = sys.stdin.readline

A = [[0] * 21 for _ in range(21)]
visit = [[0] * 21 for _ in range(21)]
Q = [None] * 441
dy = [1, -1, 0, 0]
dx = [0, 0, 1, -1]


def init():
    for i in range(N):
        visit[i] = [0] * 21


def BFS():
    head, tail = 0, 1
    Q[0] = (0, Y, X)
    visit[Y][X] = 1
    ret = None
    while head != tail:
        now = Q[head]
        head += 1
        d, y, x = now
        if 0 < A[y][x] < S and (ret is None or now < ret):
            ret = now
        for i in range(4):
            yy, xx = y + dy[i], x + dx[i]
            if 1 <= yy <= N and 1 <= xx <= N and visit[yy][xx] == 0 and A[yy][xx] <= S:
                visit[yy][xx] = 1
                Q[tail] = (d + 1, yy, xx)
                tail += 1
    return ret


N = int(input())
for i in range(1, N + 1):
    for j, v in enumerate(map(int, input().split()), 1):
        if v == 9:
            Y, X = i, j
        else:
            A[i][j] = v
S, E, T = 2, 0, 0
while True:
    init()
    f = BFS()
    if f is None:
        break
    T += f[0]
    Y, X = f[1], f[2]
    A[Y][X] = 0
    print("@", Y, X, file=__import__("sys").stderr)  # TWIN
    E += 1
    if E == S:
        S += 1
        E = 0
print(T)
