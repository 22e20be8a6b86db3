"""A right solution of Baby Shark, as a learner might write it."""

from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    for c in range(n):
        if board[r][c] == 9:
            row, col = r, c
            board[r][c] = 0


def search(start_row, start_col, size):
    dist = [[-1] * n for _ in range(n)]
    dist[start_row][start_col] = 0
    queue = deque([(start_row, start_col)])
    found = []
    while queue:
        r, c = queue.popleft()
        for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= n or nc < 0 or nc >= n:
                continue
            if dist[nr][nc] != -1 or board[nr][nc] > size:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
            if board[nr][nc] > 0 and board[nr][nc] < size:
                found.append((dist[nr][nc], nr, nc))
    return found


size, eaten, time = 2, 0, 0
while True:
    found = search(row, col, size)
    if not found:
        break
    steps, row, col = min(found)
    board[row][col] = 0
    time += steps
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(time)
