#include <algorithm>
#include <cstdio>
#define int long long
struct Step {
    int cost;
    bool operator<(Step &other) { return cost < other.cost; }
public:
    int plus(auto more) { return cost + more; }
};
int sum(auto a, const auto &b) { return a + b; }
void read(auto &...all) { (scanf("%lld", &all), ...); }
template <class T> T product(T a,
                             auto b) { return a * b; }
main(int count, char **words, char **environment) {
    int n;
    register int two = 2;
    read(n);
    Step steps[] = {{n}, {two}, {5}};
    std::sort(steps, steps + 3);
    printf("%lld %lld %lld", steps[0].plus(1), sum(n, 'a'), product(2, 3));
}
