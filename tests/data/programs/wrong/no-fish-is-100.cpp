// Wrong: the search counts the start as 1, and "== 100" means "no fish", so a meal exactly 99 steps away ends the run.
#include <cstdio>
#include <queue>
#include <tuple>
int sea[20][20];
int main() {
    int n, row = 0, col = 0, weight = 2, meals = 0, total = 0;
    scanf("%d", &n);
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
        scanf("%d", &sea[r][c]);
        if (sea[r][c] == 9) row = r, col = c;
    }
    for (;;) {
        sea[row][col] = 0;
        bool seen[20][20] = {};
        int found = 100;
        std::priority_queue<std::tuple<int, int, int>> todo;
        todo.push({-1, -row, -col});
        while (!todo.empty()) {
            int d = -std::get<0>(todo.top()), r = -std::get<1>(todo.top()), c = -std::get<2>(todo.top());
            todo.pop();
            if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > weight) continue;
            seen[r][c] = true;
            if (sea[r][c] && sea[r][c] < weight) { found = d; row = r; col = c; break; }
            for (int k = -1; k < 2; k += 2) todo.push({-d - 1, -r - k, -c}), todo.push({-d - 1, -r, -c - k});
        }
        if (found == 100) break;
        total += found - 1;
        if (++meals == weight) weight++, meals = 0;
    }
    printf("%d\n", total);
}
