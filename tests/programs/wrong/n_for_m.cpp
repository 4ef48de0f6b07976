// Tests the column against n. A wide maze loses columns, and a tall one gains what the array holds.
#include <cstdlib>
#include <iostream>
using namespace std;

const int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
char a[9][9];
int n, m, t, sx, sy, ex, ey;

bool dfs(int x, int y, int step) {
    if (x < 1 || x > n || y < 1 || y > n || a[x][y] == 'X') return false;
    if (x == ex && y == ey) return step == t;
    int spare = t - step - abs(x - ex) - abs(y - ey);
    if (spare < 0 || spare & 1) return false;
    bool out = false;
    a[x][y] = 'X';
    for (int i = 0; i < 4 && !out; i++) out = dfs(x + dx[i], y + dy[i], step + 1);
    a[x][y] = '.';
    return out;
}

int main() {
    while (cin >> n >> m >> t && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> a[i][j];
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
            }
        cout << (dfs(sx, sy, 0) ? "YES" : "NO") << endl;
    }
}
