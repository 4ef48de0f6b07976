// Gives up when the door is nearer than the time left, and not when it is further.
#include <cstdio>
#include <cstdlib>

char s[8][8];
int n, m, t, di, dj;

bool dfs(int i, int j, int rest) {
    if (i < 1 || j < 1 || i > n || j > m || s[i][j] == 'X') return false;
    if (rest == 0) return i == di && j == dj;
    int spare = abs(i - di) + abs(j - dj) - rest;
    if (spare < 0 || spare & 1) return false;
    s[i][j] = 'X';
    rest--;
    if (dfs(i - 1, j, rest) || dfs(i, j - 1, rest) || dfs(i + 1, j, rest) || dfs(i, j + 1, rest))
        return true;
    s[i][j] = '.';
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int si = 0, sj = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m && scanf(" %c", &s[i][j]) == 1; j++) {
                if (s[i][j] == 'S') si = i, sj = j;
                if (s[i][j] == 'D') di = i, dj = j;
            }
        puts(dfs(si, sj, t) ? "YES" : "NO");
    }
}
