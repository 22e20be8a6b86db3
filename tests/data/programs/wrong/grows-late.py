# Grows only after size + 1 meals.
from collections import deque
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
at = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
weight, meals, clock = 2, 0, 0
while True:
    sea[at[0]][at[1]] = 0
    steps, todo, best = {at: 0}, deque([at]), None
    while todo:
        here = todo.popleft()
        for r, c in ((here[0] - 1, here[1]), (here[0], here[1] + 1), (here[0] + 1, here[1]), (here[0], here[1] - 1)):
            if 0 <= r < n and 0 <= c < n and (r, c) not in steps and sea[r][c] <= weight:
                steps[r, c] = steps[here] + 1
                if not 0 < sea[r][c] < weight:
                    todo.append((r, c))
                elif best is None or (steps[r, c] == steps[best] and (r, c) < best):
                    best = (r, c)
    if best is None:
        break
    at, clock, meals = best, clock + steps[best], meals + 1
    if meals > weight:
        weight, meals = weight + 1, 0
print(clock)
