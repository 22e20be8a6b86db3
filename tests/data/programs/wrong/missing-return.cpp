// The recursive call's value is not returned.
#include <cstdio>
int n, stamp[102][102], length = 1;
bool apple[102][102];
char turn[10200];
int play(int r, int c, int dr, int dc, int t) {
    r += dr, c += dc;
    if (r < 1 || c < 1 || r > n || c > n || (stamp[r][c] && t - stamp[r][c] < length)) return t;
    stamp[r][c] = t + 1, length += apple[r][c], apple[r][c] = false;
    int sign = turn[t] == 'D' ? 1 : -1, old = dr;
    if (turn[t]) dr = sign * dc, dc = -sign * old;
    play(r, c, dr, dc, t + 1);
}
int main() {
    int k, r, c;
    scanf("%d %d", &n, &k);
    while (k--) scanf("%d %d", &r, &c), apple[r][c] = true;
    scanf("%d", &k);
    while (k--) scanf("%d", &r), scanf(" %c", &turn[r]);
    stamp[1][1] = 1;
    printf("%d\n", play(1, 1, 0, 1, 1));
}
