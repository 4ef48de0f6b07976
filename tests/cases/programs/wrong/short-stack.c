#include <stdio.h>
#include <stdlib.h>
#define MAXD 32
struct frame { int x, y, d; } st[MAXD];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int main()
{
    int n, m, t, i, j, top, ok, ex = 0, ey = 0, cells;
    char s[8][8];
    while (scanf("%d %d %d", &n, &m, &t) != EOF && n != 0) {
        cells = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (j = 0; j < m; j++) {
                if (s[i][j] == 'S') { st[0].x = i; st[0].y = j; st[0].d = 0; s[i][j] = 'X'; }
                if (s[i][j] == 'D') { ex = i; ey = j; }
                if (s[i][j] != 'X') cells++;
            }
        }
        ok = 0;
        top = (cells < t || (st[0].x + st[0].y + ex + ey + t) % 2) ? -1 : 0;
        while (top >= 0 && !ok) {
            struct frame *f = &st[top];
            if (f->d == 4) { s[f->x][f->y] = '.'; top--; continue; }
            i = f->x + dx[f->d]; j = f->y + dy[f->d]; f->d++;
            if (i < 0 || j < 0 || i >= n || j >= m || s[i][j] == 'X') continue;
            if (s[i][j] == 'D') { ok = top + 1 == t; continue; }
            if (top + 1 + abs(i - ex) + abs(j - ey) > t || top + 1 == MAXD) continue;
            top++;
            st[top].x = i; st[top].y = j; st[top].d = 0;
            s[i][j] = 'X';
        }
        printf("%s\n", ok ? "YES" : "NO");
    }
    return 0;
}
