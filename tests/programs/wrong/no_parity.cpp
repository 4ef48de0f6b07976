// Right, and too slow.
#include "search.h"

int main() {
    while (readHeader() && n) {
        readMaze();
        puts(search() ? "YES" : "NO");
        fflush(stdout);
    }
}
