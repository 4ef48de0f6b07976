#include <setjmp.h>
#include <stdio.h>
#include <string.h>
static jmp_buf done;
static char g[81], *home;
static void back(char *p, int t)
{
    if (p == home) { if (!t) longjmp(done, 1); return; }
    if (!t || (*p != '.' && *p != 'D')) return;
    *p = '*';
    if (t == 1 || home[1] == '.' || home[-1] == '.' || home[9] == '.' || home[-9] == '.')
        back(p - 9, t - 1), back(p + 1, t - 1), back(p + 9, t - 1), back(p - 1, t - 1);
    *p = '.';
}
int main(void)
{
    static int n, m, t, i, k;
    static char *door;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(g, 0, sizeof g);
        for (i = 1; i <= n; i++) scanf("%s", g + 9 * i + 1);
        home = memchr(g, 'S', sizeof g);
        door = memchr(g, 'D', sizeof g);
        for (i = k = 0; i < 81; i++) k += g[i] == '.';
        if (setjmp(done)) { puts("YES"); continue; }
        if (k + 1 >= t && (door - home + t) % 2 == 0) back(door, t);
        puts("NO");
    }
    return 0;
}
