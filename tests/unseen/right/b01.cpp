#include <cstdio>
#include <cstdint>
using U = uint64_t;
constexpr U EVEN = 0xAA55AA55AA55AA55ULL;
static U door;
static inline U grow(U b) { return b << 1 | b >> 1 | b << 8 | b >> 8; }
static bool go(U at, U room, int t) {
    if (t == 1) return grow(at) & door;
    for (;;) {
        U all = room | at | door, a = all << 1, b = all >> 1, c = all << 8, d = all >> 8;
        U keep = room & ((a & b) | (c & d) | ((a | b) & (c | d)));
        if (keep == room) break;
        room = keep;
    }
    U r = grow(at) & room;
    for (U p = 0; p != r;) p = r, r |= grow(r) & room;
    if (!(grow(r) & door)) return false;
    U own = at & EVEN ? EVEN : ~EVEN;
    if (__builtin_popcountll(r & ~own) < t / 2 || __builtin_popcountll(r & own) < (t - 1) / 2) return false;
    for (U c = grow(at) & r; c; c &= c - 1)
        if (go(c & -c, r ^ (c & -c), t - 1)) return true;
    return false;
}
int main() {
    int n, m, t; char s[16];
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        U room = 0, at = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", s);
            for (int j = 0; j < m; j++)
                if (s[j] == '.') room |= U(1) << (i * 8 + j);
                else if (s[j] == 'S') at = U(1) << (i * 8 + j);
                else if (s[j] == 'D') door = U(1) << (i * 8 + j);
        }
        puts((!(at & EVEN) != !(door & EVEN)) == (t & 1) && go(at, room, t) ? "YES" : "NO");
    }
}
