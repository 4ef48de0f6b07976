#include <stdio.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
char t[7][8];
int h, w, sec;
int seek(int y, int x, int s)
{
  if (y < 0 || y >= h || x < 0 || x >= w || t[y][x] == 'X') return 0;
  if (t[y][x] == 'D') return s == 0;
  if (s-- == 0) return 0;
  t[y][x] = 'X';
  if (seek(y + 1, x, s) || seek(y - 1, x, s) || seek(y, x + 1, s) || seek(y, x - 1, s)) return 1;
  t[y][x] = '.';
  return 0;
}
int main(void)
{
  int y, x, sy, sx, sum;
  while (scanf("%d%d%d", &h, &w, &sec) == 3 && h) {
    sum = sec;
    for (y = 0; y < h; y++) {
      scanf("%s", t[y]);
      for (x = 0; x < w; x++) {
        if (t[y][x] == 'S') sy = y, sx = x, sum += x + y;
        if (t[y][x] == 'D') sum += x + y;
      }
    }
    puts(sum % 2 == 0 && seek(sy, sx, MIN(sec, 35)) ? "YES" : "NO");
  }
  return 0;
}
