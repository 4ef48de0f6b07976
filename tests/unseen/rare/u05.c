#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef unsigned char BOOL;
char a[9][9];
int N, M, T, di, dj;
BOOL found;

void walk(int i, int j, int left)
{
    if (a[i][j] == 'X') return;
    if (a[i][j] == 'D') {
        if (left == 0) found++;
        return;
    }
    if (abs(i - di) + abs(j - dj) > left) return;
    a[i][j] = 'X';
    walk(i + 1, j, left - 1);
    walk(i - 1, j, left - 1);
    walk(i, j + 1, left - 1);
    walk(i, j - 1, left - 1);
    a[i][j] = '.';
}

int main(void)
{
    int i, j, si = 0, sj = 0, room;
    while (scanf("%d %d %d", &N, &M, &T) == 3 && N) {
        memset(a, 'X', sizeof(a));
        room = 0;
        for (i = 1; i <= N; i++)
            for (j = 1; j <= M; j++) {
                scanf(" %c", &a[i][j]);
                if (a[i][j] == 'S') { si = i; sj = j; }
                else if (a[i][j] != 'X') room++;
                if (a[i][j] == 'D') { di = i; dj = j; }
            }
        found = 0;
        if (room >= T && (si + sj + di + dj + T) % 2 == 0) walk(si, sj, T);
        printf(found ? "YES\n" : "NO\n");
    }
    return 0;
}
