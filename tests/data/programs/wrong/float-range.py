# A TypeError on every case (range of a float).
from collections import deque
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
body, dr, dc, second = deque([(1, 1)]), 0, 1, 0
for _ in range(2e4):
    second += 1
    head = (body[-1][0] + dr, body[-1][1] + dc)
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in body:
        break
    body.append(head)
    if head in apples:
        apples.remove(head)
    else:
        body.popleft()
    if second in turns:
        dr, dc = (dc, -dr) if turns[second] == "D" else (-dc, dr)
print(second)
