#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include <setjmp.h>
#define ROWS 6
#define COLS 8
jmp_buf out;
char maze[ROWS + 2][COLS], seen[ROWS + 2][COLS];
int n, m, t, sr, sc, dr, dc;

void visit(int r, int c, int time)
{
    if (r < 1 || r > n || c < 1 || c > m || seen[r][c] || maze[r][c] == 'X') return;
    if (r == dr && c == dc) {
        if (time == t) longjmp(out, 1);
        return;
    }
    if (time + abs(r - dr) + abs(c - dc) > t) return;
    seen[r][c] = 1;
    visit(r - 1, c, time + 1);
    visit(r, c - 1, time + 1);
    visit(r, c + 1, time + 1);
    visit(r + 1, c, time + 1);
    seen[r][c] = 0;
}

int main(void)
{
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        int r, c;
        for (r = 1; r <= n; r++) {
            scanf("%s", maze[r] + 1);
            for (c = 1; c <= m; c++) {
                if (maze[r][c] == 'S') { sr = r; sc = c; }
                if (maze[r][c] == 'D') { dr = r; dc = c; }
            }
        }
        memset(seen, 0, ROWS * COLS);
        if (setjmp(out)) { puts("YES"); continue; }
        if ((sr + sc + dr + dc + t) % 2 == 0 && t < n * m) visit(sr, sc, 0);
        puts("NO");
    }
    return 0;
}
