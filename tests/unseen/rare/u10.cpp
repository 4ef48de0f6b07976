#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <algorithm>
using namespace std;
typedef pair<int,int> pii;
char g[100];
int D, step[4] = {1, 10, -1, -10};
int dis(int p) { return abs(p / 10 - D / 10) + abs(p % 10 - D % 10); }
bool dfs(int p, int r) {
    if (r == 1) return dis(p) == 1;
    pii c[4];
    int k = 0;
    g[p] = 'X';
    for (int d : step) {
        int q = p + d, deg = 0;
        if (g[q] != '.' || dis(q) > r - 1) continue;
        for (int e : step) deg += g[q + e] != 'X';
        if (deg) c[k++] = pii(deg, q);
    }
    stable_sort(c, c + k);
    for (int i = 0; i < min(k, 2); i++)
        if (dfs(c[i].second, r - 1)) return true;
    g[p] = '.';
    return false;
}
int main() {
    int n, m, t, S = 0;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(g, 'X', sizeof g);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int p = i * 10 + j;
                scanf(" %c", g + p);
                if (g[p] == 'S') S = p;
                if (g[p] == 'D') D = p;
            }
        puts((dis(S) + t) % 2 == 0 && dfs(S, t) ? "YES" : "NO");
    }
}
