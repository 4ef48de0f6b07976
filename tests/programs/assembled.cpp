// A solution put together from its arguments, to try each bug in many styles:
//
//     assembled BUG[,BUG] ORDER [HABIT...]
//
// BUG is `none` or one of the names below. ORDER is four initials, as in `durl`. A HABIT is a sound
// rule or a harmless way of writing the search, so with `none` every answer is right.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

string bugs;
set<string> habits;
#define BUG(name) ([] { static bool on = bugs.find("," name ",") != string::npos; return on; }())
#define HABIT(name) ([] { static bool on = habits.count(name); return on; }())

const int W = 10, FAR = 999;
vector<int> ways, fromDoor;
int n, m, t, start, door;
bool tile[W * W], wasWall[W * W], marked[W * W], tried[W * W][52];

int apart(int a, int b) { return abs(a / W - b / W) + abs(a % W - b % W); }

vector<int> spread(int origin, bool heedMarks) {
    vector<int> far(W * W, FAR), queue{origin};
    far[origin] = 0;
    for (size_t i = 0; i < queue.size(); i++)
        for (int way : {1, -1, W, -W}) {
            int next = queue[i] + way;
            if (!tile[next] || far[next] != FAR || (heedMarks && marked[next])) continue;
            far[next] = far[queue[i]] + 1;
            if (next != door) queue.push_back(next);
        }
    return far;
}

bool hopeless(int at, int left) {
    int spare = left - apart(at, door);
    if (HABIT("parity") && spare % 2) return true;
    if (BUG("distance-reversed")) return spare > 0;
    if (BUG("distance-strict") && spare <= 0 && left > 1) return true;
    if (HABIT("distance") && spare < 0) return true;
    if (HABIT("true-distance") && fromDoor[at] > left) return true;
    if (!HABIT("reach") && !HABIT("colours")) return false;
    vector<int> far = spread(at, true);
    int count[2] = {-1, 0};
    for (int steps : far)
        if (steps != FAR) count[steps % 2]++;
    return (HABIT("reach") && (far[door] > left || count[0] + count[1] < left)) ||
           (HABIT("colours") && (count[1] < (left + 1) / 2 || count[0] < left / 2));
}

bool dfs(int at, int second) {
    if (at == door && (second == t || (BUG("within-t") && second < t))) return true;
    if (second >= t + HABIT("overshoots") && !HABIT("no-deadline")) return false;
    if (at == door && HABIT("door")) return false;
    if (hopeless(at, t - second)) return false;
    if (BUG("remembers-failures") && exchange(tried[at][second], true)) return false;
    if (HABIT("marks-inside") && second > 0) marked[at] = true;
    vector<int> steps;
    for (int way : ways) steps.push_back(at + way);
    if (HABIT("nearest-first"))
        stable_sort(steps.begin(), steps.end(),
                    [](int a, int b) { return apart(a, door) < apart(b, door); });
    for (int next : steps) {
        if (!tile[next] || marked[next]) continue;
        if (HABIT("door-is-wall") && next == door && second + 1 != t) continue;
        if (!HABIT("marks-inside")) marked[next] = true;
        if (dfs(next, second + 1)) return true;
        if (!BUG("never-unmarks")) marked[next] = false;
        if (BUG("door-stays-marked") && next == door) marked[next] = true;
    }
    return false;
}

void fillDeadEnds() {
    for (int round = 0; round < n * m; round++)
        for (int at = W; at < W * W - W; at++)
            if (at != start && at != door &&
                tile[at + 1] + tile[at - 1] + tile[at + W] + tile[at - W] < 2)
                tile[at] = false;
}

bool isOutOfBounds(int row, int column) {
    return (BUG("loses-last") && (row == n || column == m)) ||
           (BUG("loses-first") && (row == 1 || column == 1)) ||
           (BUG("loses-sixth") && (row == 6 || column == 6)) ||
           (BUG("loses-sixth-column") && column == 6) ||
           (BUG("n-for-m") && column > n) || (BUG("m-for-n") && row > m) ||
           (BUG("swaps-sides") && (row > m || column > n));
}

int main(int argc, char **argv) {
    bugs = "," + string(argv[1]) + ",";
    habits.insert(argv + 3, argv + argc);
    for (char way : string(argv[2]))
        ways.push_back(way == 'd' ? W : way == 'u' ? -W : way == 'r' ? 1 : -1);
    if (BUG("three-ways")) ways.pop_back();
    bool escaped = false;
    int walls = 0;
    while (cin >> n >> m >> t && n) {
        if (!BUG("keeps-floor")) fill(tile, tile + W * W, false);
        if (!BUG("keeps-marks")) fill(marked, marked + W * W, false);
        if (!BUG("keeps-count")) walls = 0;
        if (!BUG("keeps-flag")) escaped = false;
        fill(&tried[0][0], &tried[0][0] + sizeof tried, false);
        for (int row = 1; row <= n; row++)
            for (int column = 1; column <= m; column++) {
                int at = row * W + column;
                char mark;
                cin >> mark;
                if (mark == 'S') start = at;
                if (mark == 'D') door = at;
                walls += mark == 'X';
                wasWall[at] = mark == 'X' || (BUG("keeps-walls") && wasWall[at]);
                tile[at] = (!wasWall[at] || BUG("ignores-walls")) && !isOutOfBounds(row, column);
            }
        if (HABIT("dead-ends")) fillDeadEnds();
        fromDoor = spread(door, false);
        marked[start] = !BUG("start-unmarked");
        if (BUG("one-early")) t--;
        int room = n * m - walls - 1 - BUG("room-one-short");
        bool countsRoom = HABIT("room") || BUG("room-one-short") || BUG("keeps-count");
        bool givesUp = BUG("always-no") || (BUG("half-the-area") && t > n * m / 2) ||
                       (BUG("ten-seconds") && t > 10) || (countsRoom && room < t);
        escaped = escaped || BUG("always-yes") || (!givesUp && dfs(start, 0));
        if (BUG("at-random")) escaped = rand() % 2;
        while ((BUG("hangs-at-49") && t == 49) || (BUG("hangs-on-largest") && n * m == 36))
            cin.clear(), cin.get();
        cout << (escaped ? "YES" : "NO") << endl;
    }
}
