// Right on clean input. It skips exactly one character at the end of each line.
#include <cstdio>
#include <cstdlib>
#include <cstring>

char map[9][9];
int n, m, t, ex, ey;

bool walk(int x, int y, int left) {
    if (map[x][y] == 'D') return left == 0;
    int spare = left - abs(x - ex) - abs(y - ey);
    if ((map[x][y] != '.' && map[x][y] != 'S') || spare < 0 || spare % 2) return false;
    map[x][y] = 'X';
    left--;
    bool out = walk(x, y - 1, left) || walk(x - 1, y, left) || walk(x, y + 1, left) ||
               walk(x + 1, y, left);
    map[x][y] = '.';
    return out;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n + m + t) {
        int sx = 1, sy = 1, tiles = 0;
        memset(map, 'X', sizeof map);
        getchar();
        for (int x = 1; x <= n; x++, getchar())
            for (int y = 1; y <= m; y++) {
                map[x][y] = getchar();
                if (map[x][y] == 'S') sx = x, sy = y;
                if (map[x][y] == 'D') ex = x, ey = y;
                tiles += map[x][y] != 'X';
            }
        puts(tiles > t && walk(sx, sy, t) ? "YES" : "NO");
    }
}
