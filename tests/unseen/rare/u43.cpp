#include <cstdio>
#include <cstdlib>
#include <queue>
#include <algorithm>
using namespace std;
char a[64];
int deg[64], S, D;
const int mv[4] = {8, -8, 1, -1};
bool dfs(int p, int r) {
    if (p == D) return r == 0;
    if (abs((p >> 3) - (D >> 3)) + abs((p & 7) - (D & 7)) > r) return false;
    a[p] = 'X';
    for (int d : mv)
        if (a[p + d] != 'X' && dfs(p + d, r - 1)) return true;
    a[p] = '.';
    return false;
}
int main() {
    for (int n, m, t; scanf("%d%d%d", &n, &m, &t) == 3 && n;) {
        fill(a, a + 64, 'X');
        int usable = 1;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf(" %c", &a[i << 3 | j]);
        S = find(a, a + 64, 'S') - a;
        D = find(a, a + 64, 'D') - a;
        queue<int> q;
        for (int p = 0; p < 64; p++) {
            if (a[p] != '.') continue;
            usable++;
            deg[p] = 0;
            for (int d : mv) deg[p] += a[p + d] != 'X';
            if (deg[p] <= 1) q.push(p);
        }
        while (!q.empty()) {
            int p = q.front();
            q.pop();
            a[p] = 'X';
            usable--;
            for (int d : mv)
                if (a[p + d] == '.' && --deg[p + d] <= 1) q.push(p + d);
        }
        bool even = ((S >> 3) + S + (D >> 3) + D + t) % 2 == 0;
        puts(even && usable >= t && dfs(S, t) ? "YES" : "NO");
    }
}
