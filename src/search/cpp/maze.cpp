// Tempter of the Bone (HDU 1010). Needs C++11.
// Compile with -DSHOW_CALLS to see the number of calls for each case.
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Cell { int row, column; };
bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
const Cell DOWN{1, 0}, UP{-1, 0}, RIGHT{0, 1}, LEFT{0, -1};

int rows, columns, T, openTiles;
Cell start, door;
bool blocked[256][256];  // a wall, or a tile that has sunk
long long calls;

bool isFree(Cell at) {
  return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns &&
         !blocked[at.row][at.column];
}
void sink(Cell at) { blocked[at.row][at.column] = true; }
void restore(Cell at) { blocked[at.row][at.column] = false; }
int toDoor(Cell at) { return std::abs(at.row - door.row) + std::abs(at.column - door.column); }
