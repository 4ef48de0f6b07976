#include <stdio.h>
#include <stdlib.h>
#define P 10007
int tab[P], cas, n, m, T, ex, ey;
char s[7][8];
int dfs(int x, int y, int k, unsigned long long st)
{
    int h;
    if (x < 0 || x >= n || y < 0 || y >= m || s[x][y] == 'X' || st >> (x * m + y) & 1) return 0;
    if (s[x][y] == 'D') return k == T;
    if (abs(x - ex) + abs(y - ey) > T - k) return 0;
    st |= 1ULL << (x * m + y);
    h = (st * 37 + x * m + y) % P;
    if (tab[h] == cas) return 0;
    if (dfs(x + 1, y, k + 1, st) || dfs(x, y + 1, k + 1, st) ||
        dfs(x - 1, y, k + 1, st) || dfs(x, y - 1, k + 1, st)) return 1;
    tab[h] = cas;
    return 0;
}
int main()
{
    int i, j, x = 0, y = 0;
    while (scanf("%d%d%d", &n, &m, &T), n) {
        cas++;
        for (i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (j = 0; j < m; j++) {
                if (s[i][j] == 'S') x = i, y = j;
                if (s[i][j] == 'D') ex = i, ey = j;
            }
        }
        puts((x + y + ex + ey + T) % 2 == 0 && dfs(x, y, 0, 0) ? "YES" : "NO");
    }
    return 0;
}
