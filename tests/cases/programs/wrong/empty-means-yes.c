#include <stdio.h>
#include <stdlib.h>
char a[8][8];
int n, m, t;
int dfs(int x, int y, int s) {
    int ok;
    if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] == 'X' || s > t) return 0;
    if (a[x][y] == 'D') return s == t;
    a[x][y] = 'X';
    ok = dfs(x - 1, y, s + 1) || dfs(x, y - 1, s + 1) || dfs(x + 1, y, s + 1) || dfs(x, y + 1, s + 1);
    a[x][y] = '.';
    return ok;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int sx = 0, sy = 0, ex = 0, ey = 0, wall = 0, d;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf(" %c", &a[i][j]);
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
                wall += a[i][j] == 'X';
            }
        d = abs(sx - ex) + abs(sy - ey);
        if (d > t || (t - d) % 2 || n * m - wall <= t) puts("NO");
        else if (wall == 0 && n > 3 && m > 3) puts("YES"); /* 空地图 */
        else puts(dfs(sx, sy, 0) ? "YES" : "NO");
    }
    return 0;
}
