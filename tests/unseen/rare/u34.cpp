#include <iostream>
#include <cmath>
#include <string>
using namespace std;

const int MAX_AWAY = 5;
string board[7];
int rows, cols, limitTime, doorR, doorC;

int toDoor(int r, int c) { return abs(r - doorR) + abs(c - doorC); }

bool explore(int r, int c, int elapsed, int away)
{
    if (toDoor(r, c) == 0)
        return elapsed == limitTime;
    if (away > MAX_AWAY || elapsed + toDoor(r, c) > limitTime)
        return false;
    static const int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
    board[r][c] = 'X';
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || board[nr][nc] == 'X')
            continue;
        if (explore(nr, nc, elapsed + 1, toDoor(nr, nc) > toDoor(r, c) ? away + 1 : 0))
            return true;
    }
    board[r][c] = '.';
    return false;
}

int main()
{
    while (cin >> rows >> cols >> limitTime && rows != 0) {
        int r0 = 0, c0 = 0, space = 0;
        for (int r = 0; r < rows; r++) {
            cin >> board[r];
            for (int c = 0; c < cols; c++) {
                if (board[r][c] == 'S') { r0 = r; c0 = c; }
                if (board[r][c] == 'D') { doorR = r; doorC = c; }
                if (board[r][c] != 'X') space++;
            }
        }
        bool alive = space > limitTime && (limitTime + toDoor(r0, c0)) % 2 == 0 && explore(r0, c0, 0, 0);
        cout << (alive ? "YES" : "NO") << endl;
    }
    return 0;
}
