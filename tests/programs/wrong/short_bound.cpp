// Counts from 1, and tests the bounds as if it counted from 0 at one end.
#include <cstdio>
#include <cstdlib>

char mp[10][10];
int n, m, T, ex, ey, flag;

void dfs(int x, int y, int time) {
    if (x == ex && y == ey && time == T) flag = 1;
    int temp = T - time - abs(x - ex) - abs(y - ey);
    if (flag || temp < 0 || temp % 2) return;
    mp[x][y] = 'X';
    for (int i = 0; i < 4; i++) {
        int xx = x + (i == 0) - (i == 3), yy = y + (i == 2) - (i == 1);
        if (xx > 0 && xx < n && yy > 0 && yy <= m && mp[xx][yy] != 'X') dfs(xx, yy, time + 1);
    }
    mp[x][y] = '.';
}

int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int sx = 0, sy = 0;
        for (int i = 1; i <= n && scanf("%8s", mp[i] + 1) == 1; i++)
            for (int j = 1; j <= m; j++) {
                if (mp[i][j] == 'S') sx = i, sy = j;
                if (mp[i][j] == 'D') ex = i, ey = j;
            }
        flag = 0;
        dfs(sx, sy, 0);
        puts(flag ? "YES" : "NO");
    }
}
