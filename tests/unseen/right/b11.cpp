#include <bits/stdc++.h>
using namespace std;
const int MV[4] = {1, -8, -1, 8};
bool open_[64];
int D, dfn[64], low[64], clk;
vector<int> stk, block;
void tarjan(int u, int root) {
    dfn[u] = low[u] = ++clk;
    stk.push_back(u);
    for (int k : MV) {
        int v = u + k;
        if (!open_[v] && v != root) continue;
        if (dfn[v]) { low[u] = min(low[u], dfn[v]); continue; }
        size_t mark = stk.size();
        tarjan(v, root);
        low[u] = min(low[u], low[v]);
        if (low[v] >= dfn[u]) stk.resize(mark);
    }
}
bool dfs(int p, int t) {
    if (p == D) return t == 0;
    if (abs(p / 8 - D / 8) + abs(p % 8 - D % 8) > t) return false;
    open_[p] = false;
    memset(dfn, 0, sizeof dfn);
    stk.clear();
    dfn[p] = clk = 1;
    tarjan(D, p);
    int c[2] = {0, 0};
    for (int v : stk) c[(v + v / 8 + p + p / 8) & 1]++;
    if (low[D] == 1 && c[1] >= (t + 1) / 2 && c[0] >= t / 2)
        for (int k : MV) if (open_[p + k] && dfs(p + k, t - 1)) return true;
    open_[p] = true;
    return false;
}
int main() {
    int n, m, t, S = 0;
    while (cin >> n >> m >> t && n) {
        memset(open_, 0, sizeof open_);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
            char c; cin >> c;
            open_[i * 8 + j] = c != 'X';
            if (c == 'S') S = i * 8 + j;
            if (c == 'D') D = i * 8 + j;
        }
        cout << ((S + S / 8 + D + D / 8 + t) % 2 == 0 && dfs(S, t) ? "YES" : "NO") << '\n';
    }
}
