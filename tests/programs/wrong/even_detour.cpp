// Finds the shortest way, and takes it that any even number of spare seconds can be used up.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    for (int n, m, t; std::cin >> n >> m >> t && n;) {
        std::vector<int> floor, far(64, 1000);
        int door = 0;
        for (int k = 0; k < n * m; k++) {
            int at = (k / m + 1) * 8 + k % m + 1;
            char mark;
            std::cin >> mark;
            if (mark == 'S') far[at] = 0;
            if (mark == 'D') door = at;
            if (mark != 'X') floor.push_back(at);
        }
        for (int round = 0; round < n * m; round++)
            for (int at : floor)
                for (int step : {-8, -1, 1, 8}) far[at] = std::min(far[at], far[at + step] + 1);
        std::cout << (far[door] <= t && (t - far[door]) % 2 == 0 ? "YES\n" : "NO\n");
    }
}
