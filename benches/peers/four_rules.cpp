// A judge solution: the classic search with the rules parity, distance, door and room.
#include <cstdio>
#include <cstdlib>

int n, m, t, doorRow, doorColumn;
char maze[8][8];
const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};

bool dfs(int row, int column, int second) {
  if (row == doorRow && column == doorColumn) return second == t;
  if (std::abs(row - doorRow) + std::abs(column - doorColumn) > t - second) return false;
  for (int way = 0; way < 4; ++way) {
    int r = row + down[way], c = column + right[way];
    if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == 'X') continue;
    maze[r][c] = 'X';
    if (dfs(r, c, second + 1)) return true;
    maze[r][c] = '.';
  }
  return false;
}

int main() {
  while (std::scanf("%d %d %d", &n, &m, &t) == 3 && n > 0) {
    int row = 0, column = 0, room = 0;
    for (int r = 0; r < n; ++r) {
      if (std::scanf("%7s", maze[r]) != 1) return 1;
      for (int c = 0; c < m; ++c) {
        if (maze[r][c] == 'S') row = r, column = c, maze[r][c] = 'X';
        if (maze[r][c] == 'D') doorRow = r, doorColumn = c;
        room += maze[r][c] != 'X';
      }
    }
    // Parity and room cut at the first call or never.
    bool even = (t + row + column + doorRow + doorColumn) % 2 == 0;
    std::puts(even && room >= t && dfs(row, column, 0) ? "YES" : "NO");
  }
}
