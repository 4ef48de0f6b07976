#include <cstdio>
#include <cstdint>
#include <cstdlib>
int n, m, t, ex, ey;
char g[8][8];
uint8_t ways(int x, int y, int k, long long used) {
    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || (used >> (x * 6 + y) & 1)) return 0;
    if (x == ex && y == ey) return k == 0;
    if (abs(x - ex) + abs(y - ey) > k) return 0;
    used |= 1LL << (x * 6 + y);
    return ways(x + 1, y, k - 1, used) + ways(x - 1, y, k - 1, used) +
           ways(x, y + 1, k - 1, used) + ways(x, y - 1, k - 1, used);
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int x = 0, y = 0, room = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') x = i, y = j;
                if (g[i][j] == 'D') ex = i, ey = j;
                room += g[i][j] != 'X';
            }
        }
        puts(room > t && (x + y + ex + ey + t) % 2 == 0 && ways(x, y, t, 0) ? "YES" : "NO");
    }
}
