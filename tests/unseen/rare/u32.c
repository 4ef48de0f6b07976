#include <stdio.h>
#include <string.h>
struct cell { unsigned open : 1, seen : 1, used : 1, door : 1, dist : 4; } c[64];
const int off[4] = {-8, -1, 1, 8};

int dfs(int p, int left)
{
    int i;
    if (c[p].door) return left == 0;
    if (c[p].dist > left) return 0;
    c[p].used = 1;
    for (i = 0; i < 4; i++)
        if (c[p + off[i]].open && !c[p + off[i]].used && dfs(p + off[i], left - 1)) return 1;
    c[p].used = 0;
    return 0;
}

int main(void)
{
    int n, m, t;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int q[64], h = 0, e = 0, s = 0, i, j;
        char line[10];
        memset(c, 0, sizeof c);
        for (i = 1; i <= n; i++) {
            scanf("%s", line);
            for (j = 1; j <= m; j++) {
                int p = 8 * i + j;
                c[p].open = line[j - 1] != 'X';
                if (line[j - 1] == 'S') s = p;
                if (line[j - 1] == 'D') { c[p].door = c[p].seen = 1; q[e++] = p; }
            }
        }
        for (; h < e; h++)
            for (i = 0; i < 4; i++) {
                j = q[h] + off[i];
                if (c[j].open && !c[j].seen) { c[j].seen = 1; c[j].dist = c[q[h]].dist + 1; q[e++] = j; }
            }
        if (!c[s].seen || t >= e || (t + c[s].dist) % 2) puts("NO");
        else if (t == c[s].dist) puts("YES");
        else puts(dfs(s, t) ? "YES" : "NO");
    }
    return 0;
}
