// Reads to the end of the file, and so takes `0 0 0` for a case.
#include "search.h"

int main() {
    while (readHeader()) {
        readMaze();
        puts(hasParity() && search() ? "YES" : "NO");
    }
}
