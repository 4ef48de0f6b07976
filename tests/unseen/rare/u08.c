#include <stdio.h>
#include <stdlib.h>
static char map[8][8];
static unsigned char mark[8][8], cur;
static int n, m, tx, ty;
static const int mv[5] = {0, 1, 0, -1, 0};

static int dfs(int x, int y, int rest)
{
    int k, ok = 0;
    if (x == tx && y == ty) return !rest;
    if (rest < abs(x - tx) + abs(y - ty)) return 0;
    mark[x][y] = cur;
    for (k = 0; k < 4 && !ok; k++) {
        int p = x + mv[k], q = y + mv[k + 1];
        if (p < 0 || q < 0 || p >= n || q >= m) continue;
        if (map[p][q] != 'X' && mark[p][q] != cur) ok = dfs(p, q, rest - 1);
    }
    mark[x][y] = 0;
    return ok;
}

int main(void)
{
    int t, i, j, x = 0, y = 0;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n + m + t) {
        int c = 0;
        ++cur;
        for (i = 0; i < n; i++) {
            scanf("%s", map[i]);
            for (j = 0; j < m; j++) {
                if (map[i][j] == 'S') x = i, y = j;
                if (map[i][j] == 'D') tx = i, ty = j;
                c += map[i][j] != 'X';
            }
        }
        puts(c > t && !((x + y + tx + ty + t) & 1) && dfs(x, y, t) ? "YES" : "NO");
    }
    return 0;
}
