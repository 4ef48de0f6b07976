// Reads the next case at the foot of the loop, which `continue` skips.
#include "search.h"

int main() {
    readHeader();
    readMaze();
    while (n) {
        if (!hasParity()) {
            puts("NO");
            continue;
        }
        puts(search() ? "YES" : "NO");
        readHeader();
        readMaze();
    }
}
