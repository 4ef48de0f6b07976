// The search that write-ups teach: parity, and no other rule.
#include <cstdio>
#include <cstdlib>

const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
char grid[8][8];
int n, m, t, doorR, doorC;

bool dfs(int r, int c, int second) {
    if (r == doorR && c == doorC && second == t) return true;
    if (second > t || (t - second - abs(r - doorR) - abs(c - doorC)) % 2) return false;
    for (int k = 0; k < 4; k++) {
        int a = r + dr[k], b = c + dc[k];
        if (a < 0 || a >= n || b < 0 || b >= m || grid[a][b] == 'X') continue;
        grid[a][b] = 'X';
        if (dfs(a, b, second + 1)) return true;
        grid[a][b] = '.';
    }
    return false;
}

int main() {
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        int r = 0, c = 0;
        for (int i = 0; i < n; i++) {
            if (scanf("%7s", grid[i]) != 1) return 1;
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == 'S') r = i, c = j, grid[i][j] = 'X';
                if (grid[i][j] == 'D') doorR = i, doorC = j;
            }
        }
        puts(dfs(r, c, 0) ? "YES" : "NO");
    }
}
