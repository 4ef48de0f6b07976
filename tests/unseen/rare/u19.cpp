#include <cstdio>
#include <cstdlib>
#include <unordered_set>
#include <vector>
using namespace std;
typedef long long ll;
int n, m, t, D;
char s[50];
vector<int> G[40];
unordered_set<ll> H;
bool dfs(int u, ll st, int r) {
    if (u == D) return r == 0;
    if (abs(u / m - D / m) + abs(u % m - D % m) > r) return false;
    if (!H.insert((ll)u << 32 | st).second) return false;
    for (int v : G[u])
        if (!(st >> v & 1) && dfs(v, st | 1LL << v, r - 1)) return true;
    return false;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        for (int i = 0; i < n; i++) scanf("%s", s + i * m);
        int S = 0, c = 0;
        for (int u = 0; u < n * m; u++) {
            G[u].clear();
            if (s[u] == 'S') S = u;
            if (s[u] == 'D') D = u;
            c += s[u] != 'X';
            for (int v = 0; v < n * m; v++)
                if (s[v] != 'X' && abs(u / m - v / m) + abs(u % m - v % m) == 1) G[u].push_back(v);
        }
        H = unordered_set<ll>();
        bool ok = c > t && (S / m + S % m + D / m + D % m + t) % 2 == 0 && dfs(S, 1LL << S, t);
        puts(ok ? "YES" : "NO");
    }
}
