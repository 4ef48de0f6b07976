#include <cstdio>
#include <string>
#include <utility>
using namespace std;
#define mp(a, b) make_pair(a, b)
int turn;
int take() { return ++turn; }
void show(int a, int b, int c = 0) { printf("%d %d %d\n", a, b, c); turn = 0; }
struct One { int a; };
struct Two {
    int a, b;
    Two(int a, int b) : a(a), b(b) {}
    int grow() { return ++a; }
    void method(int n) { show(a, grow(), n && grow()); }
    Two &operator<<(int n) { a = 10 * a + n; return *this; }
} global(0, 0);
One one() { return {take()}; }
Two &object() { take(); return global; }
void objects(One a, Two b, string c, const int &d) { show(a.a, b.a, 10 * c.size() + d); }
#define PUSH_TWO global << take() << take()
int main() {
    int n, i = 0;
    scanf("%d", &n);
    show(getchar(), getchar(), getchar());
    show(turn, take(), turn);
    show(i, i++, i);
    show(n ? take() : 0, n > 9 || take(),
         take() + 10 * one().a);
    show(turn + take(), 0);
    show(take() - take(), 0);
    auto both = mp(take(), take());
    Two round(take(), take()), curly{take(), take()};
    show(both.first, round.a, curly.a);
    objects(one(), n ? Two(take(), 0) : global, string(take(), 'a'), take());
    object().method(take());
    PUSH_TWO;
    show(global.a, 0);
    auto lambda = [](int a, int b) { show(a, b); };
    auto pointer = show;
    lambda(take(), take());
    for (i = 0; i < 2 && (pointer(take(), n ? take() : 0, i), true); show(take(), i++, take()));
}
