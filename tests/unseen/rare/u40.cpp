#include <iostream>
#include <set>
#include <cstring>
#include <cstdlib>
using namespace std;
#define ll long long
#define endl '\n'
int n, m, t, ex, ey;
bool ok[12][12];
set<ll> dead;
ll code(int x, int y, int r) {
    ll h = (x * 12 + y) * 50 + r;
    for (int i = -2; i <= 2; i++)
        for (int j = -2; j <= 2; j++) h = h * 2 + ok[x + i][y + j];
    return h;
}
bool dfs(int x, int y, int r) {
    if (!ok[x][y]) return 0;
    if (x == ex && y == ey) return r == 0;
    if (abs(x - ex) + abs(y - ey) > r) return 0;
    if (!dead.insert(code(x, y, r)).second) return 0;
    ok[x][y] = 0;
    bool f = dfs(x - 1, y, r - 1) || dfs(x, y + 1, r - 1) || dfs(x + 1, y, r - 1) || dfs(x, y - 1, r - 1);
    ok[x][y] = 1;
    return f;
}
signed main() {
    cin.tie(0)->sync_with_stdio(0);
    while (cin >> n >> m >> t && n) {
        memset(ok, 0, sizeof ok);
        dead.clear();
        int x = 0, y = 0, c = 0;
        for (int i = 2; i < n + 2; i++)
            for (int j = 2; j < m + 2; j++) {
                char ch;
                cin >> ch;
                c += ok[i][j] = ch != 'X';
                if (ch == 'S') x = i, y = j;
                if (ch == 'D') ex = i, ey = j;
            }
        cout << (c > t && (x + y + ex + ey + t) % 2 == 0 && dfs(x, y, t) ? "YES" : "NO") << endl;
    }
}
