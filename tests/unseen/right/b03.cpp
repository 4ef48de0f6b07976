#include <bits/stdc++.h>
using namespace std;
typedef unsigned long long ull;
typedef array<vector<ull>, 64> Layer;
Layer spread(int from, ull room, int steps) {
    Layer cur;
    cur[from].push_back(0);
    while (steps--) {
        Layer nx;
        for (int p = 8; p < 56; p++)
            for (ull u : cur[p])
                for (int q : {p - 8, p - 1, p + 1, p + 8})
                    if ((room & ~u) >> q & 1) nx[q].push_back(u | 1ULL << q);
        for (auto &v : nx) sort(v.begin(), v.end()), v.erase(unique(v.begin(), v.end()), v.end());
        cur.swap(nx);
    }
    return cur;
}
bool meet(int s, int d, ull room, int t) {
    if ((s + s / 8 + d + d / 8 + t) % 2 || __builtin_popcountll(room) < t - 1) return false;
    Layer a = spread(s, room, t / 2), b = spread(d, room, (t - 1) / 2);
    for (int p = 8; p < 56; p++)
        for (int q : {p - 8, p - 1, p + 1, p + 8})
            for (ull x : a[p]) for (ull y : b[q]) if (!(x & y)) return true;
    return false;
}
int main() {
    int n, m, t, s = 0, d = 0;
    while (cin >> n >> m >> t && n) {
        ull room = 0;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
            char c; cin >> c;
            if (c == '.') room |= 1ULL << (i * 8 + j);
            if (c == 'S') s = i * 8 + j;
            if (c == 'D') d = i * 8 + j;
        }
        puts(meet(s, d, room, t) ? "YES" : "NO");
    }
}
