#include <stdio.h>
#include <stdlib.h>
int road[9][9];
int n, m, t, x2, y2, yes;
void find(int x, int y, int s)
{
    if (yes || road[x][y] == 0) return;
    if (x == x2 && y == y2) { yes = s == t; return; }
    if (s + abs(x - x2) + abs(y - y2) > t) return;
    road[x][y] = 0;
    find(x, y + 1, s + 1);
    find(x, y - 1, s + 1);
    find(x + 1, y, s + 1);
    find(x - 1, y, s + 1);
    road[x][y] = 1;
}
int main()
{
    int i, j, x = 0, y = 0, sum;
    char ch;
    while (scanf("%d %d %d", &n, &m, &t) != EOF) {
        if (n == 0 && m == 0 && t == 0) break;
        sum = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++) {
                scanf(" %c", &ch);
                road[i][j] = ch != 'X';
                sum += road[i][j];
                if (ch == 'S') { x = i; y = j; }
                if (ch == 'D') { x2 = i; y2 = j; }
            }
        for (i = 0; i <= m + 1; i++) {
            road[n + 1][i] = 0;
            road[i][m + 1] = 0;
        }
        yes = 0;
        if (sum > t && (x + y + x2 + y2 + t) % 2 == 0) find(x, y, 0);
        if (yes) printf("YES\n"); else printf("NO\n");
    }
    return 0;
}
