#include <stdio.h>
#include <setjmp.h>
#define TRUE 1
#define FALSE 0
jmp_buf env;
char grid[8][8];
int n, m, t, sx, sy, ex, ey;

gap(a, b)
int a, b;
{
    return a > b ? a - b : b - a;
}

search(x, y, left)
register x, y;
int left;
{
    if (grid[x][y] == 'X' || gap(x, ex) + gap(y, ey) > left)
        return FALSE;
    if (grid[x][y] == 'D') {
        if (left == 0)
            longjmp(env, TRUE);
        return FALSE;
    }
    grid[x][y] = 'X';
    search(x - 1, y, left - 1);
    search(x, y + 1, left - 1);
    search(x + 1, y, left - 1);
    search(x, y - 1, left - 1);
    grid[x][y] = '.';
    return FALSE;
}

main()
{
    static int i, j, c, room;

    while (scanf("%d %d %d", &n, &m, &t) == 3 && n != 0) {
        room = 0;
        for (i = 0; i < 8; i++)
            for (j = 0; j < 8; j++) {
                c = 'X';
                if (i >= 1 && i <= n && j >= 1 && j <= m)
                    while ((c = getchar()) != EOF && c <= ' ')
                        ;
                if (c == 'S') sx = i, sy = j;
                if (c == 'D') ex = i, ey = j;
                if ((grid[i][j] = c) != 'X') room++;
            }
        if (setjmp(env) == 0) {
            if (room > t && (sx + sy + ex + ey + t) % 2 == 0)
                search(sx, sy, t);
            printf("NO\n");
        } else
            printf("YES\n");
    }
    return 0;
}
