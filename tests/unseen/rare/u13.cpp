#include <cstdio>
#include <cstdint>
using u64 = uint64_t;
static u64 door;
static inline u64 around(u64 b) { return b << 1 | b >> 1 | b << 6 | b >> 6; }
static bool run(u64 at, u64 open, int t) {
    if (t == 1) return around(at) & door;
    u64 r = at, o;
    do { o = r; r |= around(r) & open; } while (r != o);
    if (!(around(r) & door) || __builtin_popcountll(r) < t) return false;
    for (u64 c = around(at) & open; c; c &= c - 1)
        if (run(c & -c, open ^ (c & -c), t - 1)) return true;
    return false;
}
int main() {
    int n, m, t;
    char row[16];
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        u64 open = 0, s = 0;
        int par = t;
        for (int i = 0; i < n; ++i) {
            scanf("%s", row);
            for (int j = 0; j < m; ++j) {
                u64 b = 1ULL << (6 * i + j);
                switch (row[j]) {
                case '.': open |= b; break;
                case 'S': s = b; par += i + j; break;
                case 'D': door = b; par += i + j; break;
                }
            }
        }
        puts(par % 2 == 0 && run(s, open, t) ? "YES" : "NO");
    }
}
