#include <iostream>
#include <cstdlib>
using namespace std;
char mp[10][10];
int n, m, t, ex, ey, calls;
int dir[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
bool dfs(int x, int y, int s)
{
    if (x == ex && y == ey) return s == t;
    if (++calls > 200000) return false;
    int r = t - s - abs(x - ex) - abs(y - ey);
    if (r < 0 || r % 2) return false;
    mp[x][y] = 'X';
    for (int i = 0; i < 4; i++) {
        int a = x + dir[i][0], b = y + dir[i][1];
        if (a >= 0 && a < n && b >= 0 && b < m && mp[a][b] != 'X' && dfs(a, b, s + 1)) return true;
    }
    mp[x][y] = '.';
    return false;
}
int main()
{
    while (cin >> n >> m >> t && n) {
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> mp[i][j];
                if (mp[i][j] == 'S') sx = i, sy = j;
                if (mp[i][j] == 'D') ex = i, ey = j;
            }
        calls = 0;
        cout << (dfs(sx, sy, 0) ? "YES" : "NO") << endl;
    }
}
