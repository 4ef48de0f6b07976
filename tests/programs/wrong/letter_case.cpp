// Prints `Yes` and `No`.
#include "search.h"

int main() {
    while (readHeader() && n) {
        readMaze();
        puts(hasParity() && search() ? "Yes" : "No");
    }
}
