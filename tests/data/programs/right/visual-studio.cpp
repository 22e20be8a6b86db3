// Right, in Visual Studio's dialect.
#include "pch.h"
#include <stdio.h>
int stamp[102][102], time;
bool apple[102][102];
char turn[10200];
void main() {
    int n, k, r, c, length = 1, dr = 0, dc = 1;
    scanf_s("%d %d", &n, &k);
    while (k--) scanf_s("%d %d", &r, &c), apple[r][c] = true;
    scanf_s("%d", &k);
    while (k--) scanf_s("%d", &r), scanf_s(" %c", &turn[r], 1);
    for (r = c = stamp[1][1] = time = 1;; time++) {
        r += dr, c += dc;
        if (r < 1 || c < 1 || r > n || c > n || (stamp[r][c] && time - stamp[r][c] < length)) break;
        stamp[r][c] = time + 1, length += apple[r][c], apple[r][c] = false;
        int sign = turn[time] == 'D' ? 1 : -1, old = dr;
        if (turn[time]) dr = sign * dc, dc = -sign * old;
    }
    printf("%d\n", time);
}
