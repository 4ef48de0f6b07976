// Marks a tile on entry, and returns from an early visit to the door without unmarking it.
#include <cstdio>
#include <cstdlib>
#include <cstring>

char maze[10][10];
int vis[10][10], n, m, t, gx, gy;

int dfs(int x, int y, int now) {
    if (x < 0 || x >= n || y < 0 || y >= m || vis[x][y] || maze[x][y] == 'X') return 0;
    if (abs(gx - x) + abs(gy - y) > t - now) return 0;
    vis[x][y] = 1;
    if (maze[x][y] == 'D') return now == t;
    static const int go[] = {0, 1, 0, -1, 0};
    for (int i = 0; i < 4; i++)
        if (dfs(x + go[i], y + go[i + 1], now + 1)) return 1;
    return vis[x][y] = 0;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) != EOF && (n || m || t)) {
        int x = 0, y = 0;
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < n && scanf("%9s", maze[i]) == 1; i++) {
            if (char *s = strchr(maze[i], 'S')) x = i, y = s - maze[i];
            if (char *d = strchr(maze[i], 'D')) gx = i, gy = d - maze[i];
        }
        printf("%s\n", (x + y + gx + gy + t) % 2 == 0 && dfs(x, y, 0) ? "YES" : "NO");
    }
}
