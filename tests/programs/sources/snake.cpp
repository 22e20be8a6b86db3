// A right solution of Snake, as a learner might write it.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <iostream>
#include <map>
#include <set>

int main() {
    int n = 0, count = 0;
    std::set<std::pair<int, int>> apples;
    std::map<int, char> turns;
    std::cin >> n >> count;
    for (int r = 0, c = 0; count > 0 && std::cin >> r >> c; count--) apples.insert({r, c});
    std::cin >> count;
    for (int x = 0; count > 0 && std::cin >> x; count--) std::cin >> turns[x];

    std::deque<std::pair<int, int>> body{{1, 1}};
    for (int seconds = 1, dr = 0, dc = 1;; seconds++) {
        const std::pair<int, int> head{body.back().first + dr, body.back().second + dc};
        const bool outside = head.first == 0 || head.second == 0 || std::max(head.first, head.second) > n;
        if (outside || std::count(body.begin(), body.end(), head)) {
            std::cout << seconds << '\n';
            return 0;
        }
        body.push_back(head);
        if (!apples.erase(head)) body.pop_front();
        if (turns.count(seconds)) {
            std::swap(dr, dc);
            (turns[seconds] == 'D' ? dc : dr) *= -1;
        }
    }
}
