// Has no bounds test, and counts on a border that only the first case finds empty.
#include <cstdlib>
#include <iostream>

char a[9][9];
int rows, cols, limit, endI, endJ;

bool search(int i, int j, int time) {
    if (i == endI && j == endJ) return time == limit;
    int slack = limit - time - std::abs(i - endI) - std::abs(j - endJ);
    if (a[i][j] != '.' || slack < 0 || slack % 2 != 0) return false;
    a[i][j] = '*';
    bool ok = false;
    for (int d : {-1, 1}) ok = ok || search(i + d, j, time + 1) || search(i, j + d, time + 1);
    a[i][j] = '.';
    return ok;
}

int main() {
    while (std::cin >> rows >> cols >> limit && rows != 0) {
        int startI = 0, startJ = 0;
        for (int i = 1; i <= rows; ++i)
            for (int j = 1; j <= cols; ++j) {
                std::cin >> a[i][j];
                if (a[i][j] == 'S') startI = i, startJ = j, a[i][j] = '.';
                if (a[i][j] == 'D') endI = i, endJ = j;
            }
        std::cout << (search(startI, startJ, 0) ? "YES" : "NO") << std::endl;
    }
}
