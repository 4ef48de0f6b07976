#include <stdio.h>
#include <string.h>
static char buf[4096];
static size_t at, have;
static int gc(void) { if (at == have) { have = fread(buf, 1, sizeof buf, stdin); at = 0; if (!have) return -1; } return buf[at++]; }
static int ch(void) { int c; do c = gc(); while (c >= 0 && c <= ' '); return c; }
static int in(void) { int v = 0; for (int c = ch(); c >= '0'; c = gc()) v = v * 10 + c - '0'; return v; }
int main(void)
{
    static const int mv[4] = {1, 8, -1, -8};
    for (int n; (n = in());) {
        int m = in(), t = in(), s = 0, d = 0, open[64] = {0}, dist[64], q[64], e = 0, pos[64], dir[64], top = 0, ok = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int c = ch();
                open[i * 8 + j] = c != 'X';
                if (c == 'S') s = i * 8 + j;
                if (c == 'D') d = i * 8 + j;
            }
        memset(dist, -1, sizeof dist);
        dist[q[e++] = d] = 0;
        for (int h = 0; h < e; h++)
            for (int k = 0; k < 4; k++) {
                int v = q[h] + mv[k];
                if (open[v] && dist[v] < 0) dist[q[e++] = v] = dist[q[h]] + 1;
            }
        if (dist[s] < 0 || (t ^ dist[s]) & 1 || e <= t) top = -1;
        pos[0] = s; dir[0] = open[s] = 0;
        while (top >= 0 && !ok) {
            if (dir[top] == 4) { open[pos[top--]] = 1; continue; }
            int v = pos[top] + mv[dir[top]++];
            if (v == d) ok = top + 1 == t;
            else if (open[v] && top + 1 + dist[v] <= t) { pos[++top] = v; dir[top] = open[v] = 0; }
        }
        puts(ok ? "YES" : "NO");
    }
    return 0;
}
