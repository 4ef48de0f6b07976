#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <vector>
using namespace std;
using ull = unsigned long long;
int main() {
    int n, m, t;
    tuple<int, int, int, ull> last{};
    bool ans = false;
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        ull open = 0;
        int s = 0, d = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                char c;
                scanf(" %c", &c);
                if (c != 'X') open |= 1ULL << (i * 8 + j);
                if (c == 'S') s = i * 8 + j;
                if (c == 'D') d = i * 8 + j;
            }
        auto go = [&](auto &&self, int p, ull f, int r) -> bool {
            if (!(f >> p & 1)) return false;
            if (p == d) return r == 0;
            int slack = r - abs(p / 8 - d / 8) - abs(p % 8 - d % 8);
            if (slack < 0 || slack & 1) return false;
            for (int e : {1, 8, -1, -8})
                if (self(self, p + e, f ^ 1ULL << p, r - 1)) return true;
            return false;
        };
        auto now = make_tuple(n, m, t, open);
        if (now != last) ans = __builtin_popcountll(open) > t && go(go, s, open, t);
        last = now;
        puts(ans ? "YES" : "NO");
    }
}
