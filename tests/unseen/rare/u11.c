#include <stdio.h>
#include <string.h>
#define INF 99
#define MIN(a,b) ((a)<(b)?(a):(b))
char z[8][8];
int f[8][8], n, m, t;
int dfs(int x, int y, int r)
{
    if (z[x][y] == 'X' || f[x][y] > r) return 0;
    if (z[x][y] == 'D') return r == 0;
    z[x][y] = 'X';
    if (dfs(x-1, y, r-1) || dfs(x+1, y, r-1) || dfs(x, y-1, r-1) || dfs(x, y+1, r-1)) return 1;
    z[x][y] = '.';
    return 0;
}
int main()
{
    int i, j, k, x = 0, y = 0;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(z, 'X', sizeof z);
        for (i = 0; i < 8; i++) for (j = 0; j < 8; j++) f[i][j] = INF;
        for (i = 1; i <= n; i++) for (j = 1; j <= m; j++) {
            scanf(" %c", &z[i][j]);
            if (z[i][j] == 'S') x = i, y = j;
            if (z[i][j] == 'D') f[i][j] = 0;
        }
        for (k = 0; k < 2; k++) {
            for (i = 1; i <= n; i++) for (j = 1; j <= m; j++)
                if (z[i][j] != 'X') f[i][j] = MIN(f[i][j], MIN(f[i-1][j], f[i][j-1]) + 1);
            for (i = n; i >= 1; i--) for (j = m; j >= 1; j--)
                if (z[i][j] != 'X') f[i][j] = MIN(f[i][j], MIN(f[i+1][j], f[i][j+1]) + 1);
        }
        puts((t - f[x][y]) % 2 == 0 && dfs(x, y, t) ? "YES" : "NO");
    }
    return 0;
}
