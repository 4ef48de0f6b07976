#include <stdio.h>
#include <stdlib.h>
#include <memory.h>
int main(int argc, char *argv[])
{
    static const int d[4] = {1, 8, -1, -8};
    char a[64];
    int pos[64], way[64], n, m, t, k, i, j, e = 0, p, room;
again:
    if (scanf("%d%d%d", &n, &m, &t) != 3 || n == 0) return 0;
    memset(a, 'X', 64);
    room = 0;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++) {
            p = i * 8 + j;
            scanf(" %c", a + p);
            if (a[p] == 'S') pos[0] = p;
            else if (a[p] != 'X') room++;
            if (a[p] == 'D') e = p;
        }
    if (room < t || (pos[0] / 8 + pos[0] + e / 8 + e + t) % 2) goto no;
    k = 0;
enter:
    a[pos[k]] = 'X';
    way[k] = 0;
next:
    if (way[k] == 4) {
        a[pos[k]] = '.';
        if (--k < 0) goto no;
        goto next;
    }
    p = pos[k] + d[way[k]++];
    if (p == e && k + 1 == t) { puts("YES"); goto again; }
    if (a[p] != '.' || k + 1 + abs(p / 8 - e / 8) + abs(p % 8 - e % 8) > t) goto next;
    pos[++k] = p;
    goto enter;
no:
    puts("NO");
    goto again;
}
