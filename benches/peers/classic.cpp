// The classic search as write-ups give it, on the open 6x6 grid from corner to corner.
// Prints the number of calls and the seconds that they took.
#include <chrono>
#include <cstdio>
#include <cstdlib>

int n, m, t, doorRow, doorColumn;
bool marked[8][8];
long long calls;
const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};

bool dfs(int row, int column, int second) {
  ++calls;
  if (row == doorRow && column == doorColumn && second == t) return true;
  if (second > t) return false;
  if ((t - second - std::abs(row - doorRow) - std::abs(column - doorColumn)) & 1) return false;
  for (int way = 0; way < 4; ++way) {
    int r = row + down[way], c = column + right[way];
    if (r < 0 || r >= n || c < 0 || c >= m || marked[r][c]) continue;
    marked[r][c] = true;
    if (dfs(r, c, second + 1)) return true;
    marked[r][c] = false;
  }
  return false;
}

int main(int, char** arguments) {
  n = m = std::atoi(arguments[1]);
  t = std::atoi(arguments[2]);
  doorRow = doorColumn = n - 1;
  marked[0][0] = true;
  auto began = std::chrono::steady_clock::now();
  dfs(0, 0, 0);
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::printf("%lld %f\n", calls, took.count());
}
