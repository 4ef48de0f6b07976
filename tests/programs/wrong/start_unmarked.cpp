// Marks every tile that the dog steps on, and so not the one that it starts on.
#include <cmath>
#include <cstring>
#include <iostream>
using namespace std;

int dir[4][2] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}}, N, M, T, si, sj, di, dj;
bool open_[8][8], escaped;

void dfs(int i, int j, int cnt) {
    if (i == di && j == dj && cnt == T) escaped = true;
    int rest = T - cnt - abs(i - di) - abs(j - dj);
    if (escaped || rest < 0 || rest & 1) return;
    for (auto &d : dir)
        if (open_[i + d[0]][j + d[1]]) {
            open_[i + d[0]][j + d[1]] = false;
            dfs(i + d[0], j + d[1], cnt + 1);
            open_[i + d[0]][j + d[1]] = true;
        }
}

int main() {
    while (cin >> N >> M >> T, N) {
        memset(open_, 0, sizeof open_);
        int wall = 0;
        char ch;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= M && cin >> ch; j++) {
                if (ch == 'X') wall++; else open_[i][j] = true;
                if (ch == 'S') si = i, sj = j;
                if (ch == 'D') di = i, dj = j;
            }
        escaped = false;
        if (N * M - wall > T) dfs(si, sj, 0);
        cout << (escaped ? "YES" : "NO") << '\n';
    }
}
