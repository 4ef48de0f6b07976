#include <cstdio>
#include <cstring>
#include <cstdlib>
int n, m, T, ex, ey;
int vis[8][8];
char g[10][10];
bool found;
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
void dfs(int x, int y, int t) {
    if (x == ex && y == ey) { if (t == T) found = true; return; }
    int r = T - t - abs(x - ex) - abs(y - ey);
    if (r < 0 || r % 2) return;
    for (int k = 0; k < 4; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X' || vis[a][b]) continue;
        vis[a][b] = 1;
        dfs(a, b, t + 1);
        vis[a][b] = 0;
        if (found) return;
    }
}
int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int sx = 0, sy = 0, w = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
                if (g[i][j] == 'X') w++;
            }
        }
        found = false;
        for (int i = 0; i <= 8; i++)
            for (int j = 0; j < 8; j++) vis[i][j] = 0;
        g[sx][sy] = 'X';
        if (n * m - w > T) dfs(sx, sy, 0);
        puts(found ? "YES" : "NO");
    }
    return 0;
}
