// A successful search returns without unmarking its path, and nothing clears the marks.
#include <cstdio>

char g[48];
bool used[48];
int n, m, t;

bool go(int p, int step) {
    if (g[p] == 'D' || step == t) return g[p] == 'D' && step == t;
    used[p] = true;
    int to[] = {p % m + 1 < m ? p + 1 : p, p + m, p % m ? p - 1 : p, p - m};
    for (int q : to)
        if (q >= 0 && q < n * m && g[q] != 'X' && !used[q] && go(q, step + 1)) return true;
    used[p] = false;
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int s = 0, sum = t;
        for (int p = 0; p < n * m && scanf(" %c", g + p) == 1; p++) {
            if (g[p] == 'S') s = p;
            if (g[p] == 'S' || g[p] == 'D') sum += p / m + p % m;
        }
        puts(sum % 2 == 0 && go(s, 0) ? "YES" : "NO");
    }
}
