#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>
using namespace std;
#define all(v) begin(v), end(v)
int main() {
    for (int n, m, t; scanf("%d%d%d", &n, &m, &t) == 3 and n;) {
        char s[n * m + 1];
        for (int i = 0; i < n; i++) scanf("%s", s + i * m);
        int S = find(s, s + n * m, 'S') - s, D = find(s, s + n * m, 'D') - s;
        vector<vector<int>> g(n * m);
        auto link = [&](int a, int b) {
            if (s[a] not_eq 'X' and s[b] not_eq 'X') g[a].push_back(b), g[b].push_back(a);
        };
        for (int i = 0; i < n * m; i++) {
            if (i % m) link(i, i - 1);
            if (i >= m) link(i, i - m);
        }
        vector<int> d(n * m, 99), q{S}, on(n * m);
        d[S] = 0;
        for (size_t h = 0; h < q.size(); h++)
            for (int v : g[q[h]])
                if (d[v] == 99) d[v] = d[q[h]] + 1, q.push_back(v);
        for (auto &e : g) sort(all(e), [&](int a, int b) { return d[a] > d[b]; });
        function<bool(int, int)> back = [&](int u, int r) {
            if (u == S) return r == 0;
            if (on[u] or d[u] > r) return false;
            on[u] = 1;
            bool ok = any_of(all(g[u]), [&](int v) { return back(v, r - 1); });
            on[u] = 0;
            return ok;
        };
        puts(t < (int)q.size() and (t - d[D]) % 2 == 0 and back(D, t) ? "YES" : "NO");
    }
}
