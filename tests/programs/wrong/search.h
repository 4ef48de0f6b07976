// A right search, for the programs whose mistake lies in reading or printing.
#include <cstdio>
#include <cstdlib>

char grid[64][64];
int n, m, t, startR, startC, doorR, doorC;

bool walk(int r, int c, int left) {
    if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == 'X') return false;
    if (grid[r][c] == 'D' || left == 0) return grid[r][c] == 'D' && left == 0;
    grid[r][c] = 'X';
    left--;
    bool out = walk(r + 1, c, left) || walk(r, c + 1, left) || walk(r - 1, c, left) ||
               walk(r, c - 1, left);
    grid[r][c] = '.';
    return out;
}

void readMaze(const char *cellFormat = " %c") {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m && scanf(cellFormat, &grid[r][c]) == 1; c++) {
            if (grid[r][c] == 'S') startR = r, startC = c;
            if (grid[r][c] == 'D') doorR = r, doorC = c;
        }
}

bool readHeader() { return scanf("%d%d%d", &n, &m, &t) == 3; }
bool hasParity() { return (t + startR + startC + doorR + doorC) % 2 == 0; }
bool search() { return walk(startR, startC, t); }
