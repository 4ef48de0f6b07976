#include <cstdio>
#include <vector>
typedef long long LL;
static char g[80];
static std::vector<LL> half[64];
static const int W[4] = {-8, -1, 1, 8};
template <class F> bool walk(int p, int k, LL used, F &done) {
    if (!k) return done(p, used);
    for (int i = 0; i < 4; i++) {
        int q = p + W[i];
        if (g[q] == '.' && !(used >> q & 1) && walk(q, k - 1, used | 1LL << q, done)) return true;
    }
    return false;
}
struct Store {
    bool operator()(int p, LL u) { half[p].push_back(u ^ 1LL << p); return false; }
} store;
struct Match {
    bool operator()(int p, LL u) {
        for (std::vector<LL>::iterator it = half[p].begin(); it != half[p].end(); ++it)
            if (!(*it & u)) return true;
        return false;
    }
} match;
int main() {
    int n, m, t;
    while (std::scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int s = 0, d = 0, c = 1;
        for (int p = 0; p < 64; p++) {
            half[p].clear();
            g[p] = 'X';
            if (p / 8 >= 1 && p / 8 <= n && p % 8 >= 1 && p % 8 <= m) std::scanf(" %c", g + p);
            if (g[p] == 'S') s = p;
            if (g[p] == 'D') d = p;
            c += g[p] == '.';
        }
        bool ok = false;
        if (t == 1) ok = (s - d) * (s - d) == 1 || (s - d) * (s - d) == 64;
        else if (t <= c && (s / 8 + s + d / 8 + d + t) % 2 == 0) {
            int k = t / 3 + 1;
            walk(d, k, 0, store);
            ok = walk(s, t - k, 0, match);
        }
        std::puts(ok ? "YES" : "NO");
    }
}
