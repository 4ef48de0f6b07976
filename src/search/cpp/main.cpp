int main() {
  while (std::scanf("%d %d %d", &rows, &columns, &T) == 3 && rows > 0) {
    openTiles = 0;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        char tile;
        if (std::scanf(" %c", &tile) != 1) return 1;  // the space skips line breaks
        if (tile == 'S') start = {row, column};
        if (tile == 'D') door = {row, column};
        blocked[row][column] = tile == 'X';
        openTiles += tile != 'X';
      }
    }
    calls = 0;
    sink(start);
    std::puts(dfs(start, 0) ? "YES" : "NO");
#ifdef SHOW_CALLS
    std::printf("%lld calls\n", calls);
#endif
  }
}
