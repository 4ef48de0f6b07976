#include <stdio.h>
#define ABS(v) ({ __typeof__(v) _v = (v); _v < 0 ? -_v : _v; })
#define unlikely(e) __builtin_expect(!!(e), 0)
static int one(int n, int m, int t)
{
    __label__ found;
    char g[n][m + 1];
    int sx = 0, sy = 0, ex = 0, ey = 0, room = 0;
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'S') sx = i, sy = j;
            if (g[i][j] == 'D') ex = i, ey = j;
            room += g[i][j] != 'X';
        }
    }
    void dfs(int x, int y, int r)
    {
        if ((unsigned)x >= n || (unsigned)y >= m || g[x][y] == 'X') return;
        if (unlikely(g[x][y] == 'D')) {
            if (!r) goto found;
            return;
        }
        if (ABS(x - ex) + ABS(y - ey) > r) return;
        g[x][y] = 'X';
        dfs(x + 1, y, r - 1), dfs(x, y + 1, r - 1), dfs(x - 1, y, r - 1), dfs(x, y - 1, r - 1);
        g[x][y] = '.';
    }
    if (room > t && (sx + sy + ex + ey + t) % 2 == 0) dfs(sx, sy, t);
    return 0;
found:
    return 1;
}
int main(void)
{
    for (int n, m, t; scanf("%d%d%d", &n, &m, &t) == 3 && n;)
        puts((const char *[]){[0] = "NO", [1] = "YES"}[one(n, m, t)]);
    return 0;
}
