// Takes an arrival at any second up to T.
#include <iostream>
#include <string>
using namespace std;

string g[7];
int n, m, t;

bool dfs(int x, int y, int step) {
    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || step > t) return false;
    if (g[x][y] == 'D') return true;
    g[x][y] = 'X';
    bool found = dfs(x, y + 1, step + 1) || dfs(x + 1, y, step + 1) || dfs(x, y - 1, step + 1) ||
                 dfs(x - 1, y, step + 1);
    g[x][y] = '.';
    return found;
}

int main() {
    while (cin >> n >> m >> t && n) {
        int row = 0;
        for (int i = 0; i < n; i++)
            if (cin >> g[i] && g[i].find('S') != string::npos) row = i;
        cout << (dfs(row, g[row].find('S'), 0) ? "YES" : "NO") << endl;
    }
}
