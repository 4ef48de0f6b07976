#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

struct Maze {
    int n, m, t, sx, sy, ex, ey, walls;
    vector<string> g;
    bool search(int x, int y, int left) {
        if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X') return false;
        if (x == ex && y == ey) return left == 0;
        if (abs(x - ex) + abs(y - ey) > left) return false;
        g[x][y] = 'X';
        bool r = search(x - 1, y, left - 1) || search(x, y - 1, left - 1) ||
                 search(x + 1, y, left - 1) || search(x, y + 1, left - 1);
        g[x][y] = '.';
        return r;
    }
    bool solve() {
        int d = abs(sx - ex) + abs(sy - ey);
        if (d > t || (t - d) % 2 || t >= n * m - walls) return false;
        if (walls == 0 && n >= 4 && m >= 4) return true;
        return search(sx, sy, t);
    }
};

int main() {
    Maze z;
    while (cin >> z.n >> z.m >> z.t && z.n) {
        z.g.assign(z.n, "");
        z.walls = 0;
        for (int i = 0; i < z.n; i++) {
            cin >> z.g[i];
            for (int j = 0; j < z.m; j++) {
                if (z.g[i][j] == 'S') z.sx = i, z.sy = j;
                if (z.g[i][j] == 'D') z.ex = i, z.ey = j;
                if (z.g[i][j] == 'X') z.walls++;
            }
        }
        cout << (z.solve() ? "YES\n" : "NO\n");
    }
}
