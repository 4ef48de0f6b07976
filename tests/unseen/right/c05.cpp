#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
using Bits = std::uint64_t;
struct Task { Bits start = 0, door = 0, floor = 0; int t = 0; };
constexpr Bits kEven = 0x5555555555555555ULL;

template <int... Shift> constexpr Bits spread(Bits b) { return ((b << Shift | b >> Shift) | ...); }

std::optional<Task> read() {
    int n, m;
    Task k;
    if (!(std::cin >> n >> m >> k.t) || n == 0) return std::nullopt;
    for (int i = 0; i < n; ++i) {
        std::string s;
        std::cin >> s;
        for (int j = 0; j < m; ++j)
            if (Bits b = Bits{1} << (7 * i + j); s[j] != 'X')
                (s[j] == 'S' ? k.start : s[j] == 'D' ? k.door : k.floor) |= b;
    }
    return k;
}

[[nodiscard]] bool solve(Task k) {
    auto [me, door, f, t] = k;
    const Bits same = me & kEven ? kEven : ~kEven;
    if (bool(door & same) == bool(t & 1)) return false;
    if (t == 1) return spread<1, 7>(me) & door;
    // A cell inside the path needs two usable neighbours.
    for (Bits old = 0; old != f;) {
        old = f;
        Bits u = f | me | door, a = u << 1, b = u >> 1, c = u << 7, d = u >> 7;
        f &= (a & b) | (c & d) | ((a | b) & (c | d));
    }
    Bits r = 0;
    for (Bits e = me; e; r |= e) e = spread<1, 7>(e) & f & ~r;
    if (!(spread<1, 7>(r) & door)) return false;
    if (__builtin_popcountll(r & ~same) < t / 2 || __builtin_popcountll(r & same) < (t - 1) / 2) return false;
    for (Bits c = spread<1, 7>(me) & r; c; c &= c - 1)
        if (solve({c & -c, door, r ^ (c & -c), t - 1})) return true;
    return false;
}

auto main() -> int {
    while (auto k = read()) std::cout << (solve(*k) ? "YES" : "NO") << '\n';
}
