#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int N = 10;
char g[N][N];
int n, m, t, lo, hi;
void dfs(int x, int y, int d) {
    if (lo <= t && t <= hi) return;
    if (g[x][y] == 'D') {
        lo = min(lo, d);
        hi = max(hi, d);
        return;
    }
    if (g[x][y] != '.') return;
    g[x][y] = '#';
    dfs(x, y + 1, d + 1); dfs(x + 1, y, d + 1);
    dfs(x, y - 1, d + 1); dfs(x - 1, y, d + 1);
    g[x][y] = '.';
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(g, 0, sizeof g);
        int x = 0, y = 0, p = t, c = 0;
        for (int i = 1; i <= n; i++) {
            scanf("%s", g[i] + 1);
            for (int j = 1; j <= m; j++) {
                if (g[i][j] == 'S' || g[i][j] == 'D') p += i + j;
                if (g[i][j] == 'S') x = i, y = j, g[i][j] = '.';
                c += g[i][j] == '.';
            }
        }
        lo = 100, hi = -1;
        if (p % 2 == 0 && t <= c) dfs(x, y, 0);
        puts(lo <= t && t <= hi ? "YES" : "NO");
    }
    return 0;
}
