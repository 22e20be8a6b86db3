/* A right solution of Baby Shark, as a learner might write it. */
#include <stdio.h>
#include <string.h>

static int n, board[400], dist[400], queue[400];

static int nearest(int start, int size) {
    int head = 0, tail = 0, best = -1;
    memset(dist, -1, sizeof dist);
    dist[start] = 0;
    queue[tail++] = start;
    while (head < tail) {
        const int cell = queue[head++];
        const int next[4] = {cell - n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1, cell + n};
        if (board[cell] && board[cell] < size && (best < 0 || (best > cell && dist[cell] == dist[best]))) best = cell;
        for (int i = 0; i < 4; i++) {
            if (next[i] < 0 || next[i] >= n * n || dist[next[i]] >= 0 || board[next[i]] > size) continue;
            dist[next[i]] = dist[cell] + 1;
            queue[tail++] = next[i];
        }
    }
    return best;
}

int main(void) {
    int shark = 0, size = 2, eaten = 0, seconds = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int cell = 0; cell < n * n; cell++) {
        if (scanf("%d", &board[cell]) != 1) return 1;
        if (board[cell] == 9) board[shark = cell] = 0;
    }
    while ((shark = nearest(shark, size)) >= 0) {
        board[shark] = 0;
        seconds += dist[shark];
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
    return 0;
}
