#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <queue>
using namespace std;
struct Node {
    int x, y, g, h;
    long long used;
    bool operator<(const Node &o) const { return g != o.g ? g < o.g : h != o.h ? h < o.h : used < o.used; }
};
const int K = 12;
int n, m, T, ex, ey, cnt[7][7][51];
char mat[7][8];
bool astar(int x, int y) {
    priority_queue<Node> pq;
    memset(cnt, 0, sizeof(cnt));
    pq.push(Node{x, y, 0, abs(x - ex) + abs(y - ey), 1LL << (x * 6 + y)});
    if ((pq.top().h + T) & 1) return false;
    while (!pq.empty()) {
        Node u = pq.top();
        pq.pop();
        if (u.h == 0) {
            if (u.g == T) return true;
            continue;
        }
        if (++cnt[u.x][u.y][u.g] > K) continue;
        for (int d = 0; d < 4; d++) {
            Node v = u;
            (d & 1 ? v.x : v.y) += d & 2 ? 1 : -1;
            if (v.x < 0 || v.y < 0 || v.x >= n || v.y >= m || mat[v.x][v.y] == 'X') continue;
            long long b = 1LL << (v.x * 6 + v.y);
            v.g++;
            v.h = abs(v.x - ex) + abs(v.y - ey);
            if ((v.used & b) || v.g + v.h > T) continue;
            v.used |= b;
            pq.push(v);
        }
    }
    return false;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int x = 0, y = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", mat[i]);
            for (int j = 0; j < m; j++) {
                if (mat[i][j] == 'S') x = i, y = j;
                if (mat[i][j] == 'D') ex = i, ey = j;
            }
        }
        puts(astar(x, y) ? "YES" : "NO");
    }
    return 0;
}
