# BUG: the tail node is unlinked but its cell is never freed, so the snake crashes into its old trail
class Node:
    def __init__(self, r, c):
        self.r = r
        self.c = c
        self.next = None


class Snake:
    def __init__(self, n):
        self.head = self.tail = Node(0, 0)
        self.used = [[False] * n for _ in range(n)]
        self.used[0][0] = True

    def extend(self, r, c):
        self.head.next = Node(r, c)
        self.head = self.head.next
        self.used[r][c] = True

    def cut(self):
        self.tail = self.tail.next


N = int(input())
apples = [tuple(int(v) - 1 for v in input().split()) for _ in range(int(input()))]
turns = [input().split() for _ in range(int(input()))]
DR = (0, 1, 0, -1)
DC = (1, 0, -1, 0)
s = Snake(N)
facing = ptr = elapsed = 0
while True:
    elapsed += 1
    nr = s.head.r + DR[facing]
    nc = s.head.c + DC[facing]
    if nr < 0 or nr >= N or nc < 0 or nc >= N or s.used[nr][nc]:
        break
    s.extend(nr, nc)
    print("@", nr + 1, nc + 1, file=__import__("sys").stderr)  # TWIN
    if (nr, nc) in apples:
        apples.remove((nr, nc))
    else:
        s.cut()
    if ptr < len(turns) and int(turns[ptr][0]) == elapsed:
        facing = (facing + (1 if turns[ptr][1] == 'D' else 3)) % 4
        ptr += 1
print(elapsed)
