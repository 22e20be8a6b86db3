# Right, with a debugging print of the board each second.
from collections import deque
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
body, dr, dc, second = deque([(1, 1)]), 0, 1, 0
while True:
    second += 1
    head = (body[-1][0] + dr, body[-1][1] + dc)
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in body:
        break
    body.append(head)
    for r in range(1, n + 1):
        print(*[int((r, c) in body) for c in range(1, n + 1)])
    if head in apples:
        apples.remove(head)
    else:
        body.popleft()
    if second in turns:
        dr, dc = (dc, -dr) if turns[second] == "D" else (-dc, dr)
print(second)
