#include <cstdio>
#include <cstdlib>
namespace sol {
const long LIM = 20000000;
long ops;
int n, m, t, tx, ty;
char g[8][8];
bool dfs(int x, int y, int r) {
    if (++ops > LIM) return false;
    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X') return false;
    if (g[x][y] == 'D') return !r;
    if (std::abs(x - tx) + std::abs(y - ty) > r) return false;
    g[x][y] = 'X';
    if (dfs(x + 1, y, r - 1) || dfs(x - 1, y, r - 1) || dfs(x, y + 1, r - 1) || dfs(x, y - 1, r - 1)) return true;
    g[x][y] = '.';
    return false;
}
bool main() {
    if (scanf("%d%d%d", &n, &m, &t) != 3 || !n) return false;
    int x = 0, y = 0, k = 0;
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'S') x = i, y = j;
            if (g[i][j] == 'D') tx = i, ty = j;
            if (g[i][j] != 'X') k++;
        }
    }
    puts(t < k && ~(x ^ y ^ tx ^ ty ^ t) & 1 && dfs(x, y, t) ? "YES" : "NO");
    return true;
}
}
int main() { while (sol::main()); }
