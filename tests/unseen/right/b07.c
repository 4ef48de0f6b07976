#include <stdio.h>
#include <stdlib.h>
typedef unsigned long long u64;
static struct { u64 key; unsigned gen; } tab[1 << 16];
static unsigned gen;
static int D;
static int go(int p, u64 room, int t)
{
    static const int mv[] = {7, 1, -7, -1};
    if (p == D) return t == 0;
    if (abs(p / 7 - D / 7) + abs(p % 7 - D % 7) > t) return 0;
    u64 key = room << 6 | p;
    unsigned h = key * 0x9E3779B97F4A7C15ULL >> 48;
    if (tab[h].gen == gen && tab[h].key == key) return 0;
    for (int k = 0; k < 4; k++) {
        int q = p + mv[k];
        if (q >= 0 && room >> q & 1 && go(q, room ^ 1ULL << q, t - 1)) return 1;
    }
    tab[h].gen = gen;
    tab[h].key = key;
    return 0;
}
int main(void)
{
    int n, m, t, S = 0;
    char c;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        u64 room = 0;
        gen++;
        for (int i = 0; i < n * m; i++) {
            int p = i / m * 7 + i % m;
            scanf(" %c", &c);
            if (c == 'S') S = p; else if (c != 'X') room |= 1ULL << p;
            if (c == 'D') D = p;
        }
        puts(!((S + D + t) & 1) && __builtin_popcountll(room) >= t && go(S, room, t) ? "YES" : "NO");
    }
    return 0;
}
