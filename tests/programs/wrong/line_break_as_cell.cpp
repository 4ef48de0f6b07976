// Reads cells with "%c", which does not skip line breaks.
#include "search.h"

int main() {
    while (readHeader() && n) {
        readMaze("%c");
        puts(hasParity() && search() ? "YES" : "NO");
    }
}
