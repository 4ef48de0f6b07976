#include <stdio.h>
#include <stdlib.h>
#define LONGEST (6 * 6 - 1)
int n, m, t, gx, gy;
char b[7][7];
int try_(x, y, k)
int x, y, k;
{
    int r;
    if (x < 0 || y < 0 || x == n || y == m || b[x][y] == 'X') return 0;
    if (b[x][y] == 'D') return k == t;
    if (abs(gx - x) + abs(gy - y) + k > t) return 0;
    b[x][y] = 'X';
    r = try_(x, y - 1, k + 1) || try_(x - 1, y, k + 1) || try_(x, y + 1, k + 1) || try_(x + 1, y, k + 1);
    b[x][y] = '.';
    return r;
}
int main()
{
    int i, j, x = 0, y = 0, e;
    for (;;) {
        if (scanf("%d %d %d", &n, &m, &t) < 3 || !n) break;
        e = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", b[i]);
            for (j = 0; j < m; j++)
                switch (b[i][j]) {
                case 'S': x = i; y = j; break;
                case 'D': gx = i; gy = j;
                case '.': e++;
                }
        }
        if (t >= LONGEST || t > e || (x + y + gx + gy + t) % 2) puts("NO");
        else puts(try_(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
