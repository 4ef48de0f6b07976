#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;
int n, m, T, total, ex, ey;
char c[8][8];
bool mk[8][8];
const int X[] = {1, -1, 0, 0}, Y[] = {0, 0, 1, -1};
int fill(int x, int y) {
    if (c[x][y] == 'X' || mk[x][y]) return 0;
    mk[x][y] = true;
    int s = 1;
    for (int k = 0; k < 4; ++k) s += fill(x + X[k], y + Y[k]);
    return s;
}
bool dfs(int x, int y, int used) {
    if (x == ex && y == ey) return used == T;
    if (abs(x - ex) + abs(y - ey) > T - used) return false;
    memset(mk, 0, sizeof mk);
    int got = fill(ex, ey);
    if (!mk[x][y] || got <= T - used) return false;
    if (used && T > 10 && total - T <= 2 && got != total - used) return false;
    c[x][y] = 'X';
    for (int k = 0; k < 4; ++k)
        if (c[x + X[k]][y + Y[k]] != 'X' && dfs(x + X[k], y + Y[k], used + 1)) return true;
    c[x][y] = '.';
    return false;
}
int main() {
    ios::sync_with_stdio(false);
    while (cin >> n >> m >> T && n) {
        memset(c, 'X', sizeof c);
        int x = 0, y = 0;
        total = 0;
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j) {
                cin >> c[i][j];
                total += c[i][j] != 'X';
                if (c[i][j] == 'S') x = i, y = j;
                if (c[i][j] == 'D') ex = i, ey = j;
            }
        cout << ((x + y + ex + ey + T) % 2 == 0 && dfs(x, y, 0) ? "YES" : "NO") << '\n';
    }
}
