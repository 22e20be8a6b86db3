# BUG: candidates are sorted as strings, so "10" comes before "2".
from collections import deque

N = int(input())
world = [input().split() for _ in range(N)]


def candidates(r0, c0, size):
    res = []
    been = {f"{r0},{c0}"}
    q = deque([(r0, c0, 0)])
    while q:
        r, c, d = q.popleft()
        if world[r][c] != "0" and int(world[r][c]) < size:
            res.append(f"{d},{r},{c}")
        for nr, nc in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]:
            key = f"{nr},{nc}"
            if -1 < nr < N and -1 < nc < N and key not in been and int(world[nr][nc]) <= size:
                been.add(key)
                q.append((nr, nc, d + 1))
    return sorted(res)


for i in range(N):
    if "9" in world[i]:
        row, col = i, world[i].index("9")
world[row][col] = "0"
size, food, ans = 2, 0, 0
cands = candidates(row, col, size)
while cands:
    d, row, col = map(int, cands[0].split(","))
    world[row][col] = "0"
    print("@", row + 1, col + 1, file=__import__("sys").stderr)  # TWIN
    ans += d
    food += 1
    if food == size:
        size += 1
        food = 0
    cands = candidates(row, col, size)
print(ans)
