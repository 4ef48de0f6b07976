#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <cstdint>

class LengthOracle {
    std::unordered_map<uint64_t, uint64_t> memo_;
    uint64_t near_;
    static uint64_t ring(uint64_t b) { return b << 1 | b >> 1 | b << 7 | b >> 7; }
public:
    explicit LengthOracle(int door) : near_(ring(1ULL << door)) {}
    uint64_t lengths(int p, uint64_t room) {
        uint64_t first = ring(1ULL << p) & room, area = first, old = 0;
        while (area != old) { old = area; area |= ring(area) & room; }
        uint64_t res = (near_ >> p & 1) << 1, key = area << 6 | p;
        if (!(area & near_)) return res;
        auto it = memo_.find(key);
        if (it != memo_.end()) return it->second;
        for (; first; first &= first - 1) {
            int q = __builtin_ctzll(first);
            res |= lengths(q, area ^ 1ULL << q) << 1;
        }
        return memo_[key] = res;
    }
};

int main() {
    std::map<std::string, uint64_t> known;
    int n, m, t;
    while (std::cin >> n >> m >> t && n) {
        std::string g, r;
        while (n--) { std::cin >> r; r.resize(7, 'X'); g += r; }
        int s = g.find('S'), d = g.find('D');
        if ((s + d + t) % 2) { std::cout << "NO\n"; continue; }
        if (!known.count(g)) {
            uint64_t room = 0;
            for (size_t i = 0; i < g.size(); ++i) room |= uint64_t(g[i] == '.') << i;
            known[g] = LengthOracle(d).lengths(s, room);
        }
        std::cout << (known[g] >> t & 1 ? "YES\n" : "NO\n");
    }
}
