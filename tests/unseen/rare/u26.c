#include <stdio.h>
#include <stdlib.h>
#define Q 4096
struct node { long long vis; int x, y, t; } q[Q], u, v;
int go[4][2] = {{1,0},{0,1},{-1,0},{0,-1}};
char s[10][10];
int n, m, T, ex, ey;
int bfs(int x, int y)
{
    int head = 0, tail = 1, i;
    q[0].x = x; q[0].y = y; q[0].t = 0; q[0].vis = 1LL << (x * m + y);
    while (head != tail) {
        u = q[head]; head = (head + 1) % Q;
        for (i = 0; i < 4; i++) {
            v.x = u.x + go[i][0]; v.y = u.y + go[i][1]; v.t = u.t + 1;
            if (v.x < 0 || v.y < 0 || v.x >= n || v.y >= m || s[v.x][v.y] == 'X') continue;
            if (u.vis >> (v.x * m + v.y) & 1) continue;
            if (s[v.x][v.y] == 'D') { if (v.t == T) return 1; continue; }
            if (v.t + abs(v.x - ex) + abs(v.y - ey) > T) continue;
            v.vis = u.vis | 1LL << (v.x * m + v.y);
            q[tail] = v; tail = (tail + 1) % Q;
        }
    }
    return 0;
}
int main()
{
    int i, j, x = 0, y = 0;
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        for (i = 0; i < n; i++) scanf("%s", s[i]);
        for (i = 0; i < n; i++) for (j = 0; j < m; j++)
            if (s[i][j] == 'S') x = i, y = j;
            else if (s[i][j] == 'D') ex = i, ey = j;
        printf("%s\n", (x + y + ex + ey + T) % 2 == 0 && bfs(x, y) ? "YES" : "NO");
    }
    return 0;
}
