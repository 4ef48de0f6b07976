#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
typedef unsigned long long U;
struct Mix { size_t operator()(U x) const { x *= 0x9e3779b97f4a7c15ULL; return x ^ x >> 31; } };
__gnu_pbds::gp_hash_table<U, __gnu_pbds::null_type, Mix> bad;
constexpr U nb(U b) { return b << 1 | b >> 1 | b << 7 | b >> 7; }
U door;
bool go(int p, U f, int t) {
    U me = 1ULL << p, r = 0;
    if (t == 1) return nb(me) & door;
    for (U e = me; e; r |= e) e = nb(e) & f & ~r;
    if (!(nb(r) & door) || __builtin_popcountll(r) < t - 1) return false;
    if (!bad.insert(r | (U)p << 44 | (U)t << 52).second) return false;
    for (U c = nb(me) & r; c; c &= c - 1)
        if (go(__builtin_ctzll(c), r ^ (c & -c), t - 1)) return true;
    return false;
}
int main() {
    int n, m, t;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        U f = 0;
        int s = 0, d = 0;
        for (int i = 0; i < n * m; i++) {
            char c;
            scanf(" %c", &c);
            int p = i / m * 7 + i % m;
            if (c == '.') f |= 1ULL << p;
            else if (c != 'X') (c == 'S' ? s : d) = p;
        }
        door = 1ULL << d;
        bad.clear();
        puts((s + d + t) % 2 == 0 && go(s, f, t) ? "YES" : "NO");
    }
}
