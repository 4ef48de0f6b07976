// Leaves S out of the free tiles, and then compares as if it had counted it.
#include "search.h"

int main() {
    while (readHeader() && n) {
        readMaze();
        int walls = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) walls += grid[r][c] == 'X';
        if (n * m - walls - 1 <= t) puts("NO");
        else puts(hasParity() && search() ? "YES" : "NO");
    }
}
