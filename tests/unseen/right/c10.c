#include <stdio.h>
#include <stdint.h>
#define BITS 16
#define NEAR(b) ((b) << 1 | (b) >> 1 | (b) << 7 | (b) >> 7)
static struct { uint64_t key; uint32_t age; } table[1 << BITS];
static uint32_t age;
static uint64_t door;

static _Bool live(uint64_t me, uint64_t open, int t)
{
    uint64_t r = 0, e, key;
    unsigned slot;
    if (t == 1) return NEAR(me) & door;
    for (e = me; e; r |= e) e = NEAR(e) & open & ~r;
    if (!(NEAR(r) & door) || __builtin_popcountll(r) + 1 < t) return 0;
    key = r << 12 | __builtin_ctzll(me) << 6 | t;
    slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - BITS);
    if (table[slot].age == age && table[slot].key == key) return 0;
    for (e = NEAR(me) & r; e; e &= e - 1)
        if (live(e & -e, r & ~(e & -e), t - 1)) return 1;
    table[slot].key = key;
    table[slot].age = age;
    return 0;
}

int main(void)
{
    int n, m, t;
    while (age++, scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        uint64_t kind[128] = {0};
        char row[8];
        for (int i = 0; i < n; i++) {
            scanf(" %7[.XSD]", row);
            for (int j = 0; j < m; j++) kind[(int)row[j]] |= UINT64_C(1) << (7 * i + j);
        }
        door = kind['D'];
        int odd = (__builtin_ctzll(door) + __builtin_ctzll(kind['S']) + t) & 1;
        fputs(!odd && live(kind['S'], kind['.'], t) ? "YES\n" : "NO\n", stdout);
    }
    return 0;
}
