#include <algorithm>
#include <iostream>
using namespace std;
const int INF = 20;
int n, m, t, dis[8][8];
char c[8][8];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
void relax(int x, int y, int d) {
    if (c[x][y] == 'X' || dis[x][y] <= d) return;
    dis[x][y] = d;
    for (int i = 0; i < 4; i++) relax(x + dx[i], y + dy[i], d + 1);
}
bool dfs(int x, int y, int r) {
    if (c[x][y] == 'X' || dis[x][y] == INF || dis[x][y] > r || (r - dis[x][y]) % 2) return false;
    if (c[x][y] == 'D') return r == 0;
    c[x][y] = 'X';
    for (int i = 0; i < 4; i++)
        if (dfs(x + dx[i], y + dy[i], r - 1)) return true;
    c[x][y] = '.';
    return false;
}
int main() {
    while (cin >> n >> m >> t && n) {
        int sx, sy, ex, ey;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < 8; j++) {
                dis[i][j] = INF, c[i][j] = 'X';
                if (i && j && i <= n && j <= m) cin >> c[i][j];
                if (c[i][j] == 'S') sx = i, sy = j;
                if (c[i][j] == 'D') ex = i, ey = j;
            }
        relax(ex, ey, 0);
        cout << (dfs(sx, sy, t) ? "YES" : "NO") << endl;
    }
}
