#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>

class Maze {
public:
    struct Escaped {};
    friend std::istream &operator>>(std::istream &in, Maze &z) {
        if (!(in >> z.n_ >> z.m_ >> z.t_) || z.n_ == 0) {
            in.setstate(std::ios::failbit);
            return in;
        }
        z.cells_.assign(z.n_ * z.m_, 'X');
        for (char &c : z.cells_) in >> c;
        return in;
    }
    void run() {
        door_ = cells_.find('D');
        int s = cells_.find('S'), room = 0;
        for (char c : cells_) room += c != 'X';
        if (room > t_ && (gap(s) + t_) % 2 == 0) step(s, t_);
    }

private:
    struct Sink {
        char &cell, old;
        explicit Sink(char &c) : cell(c), old(c) { cell = 'X'; }
        ~Sink() { cell = old; }
    };
    int gap(int p) const { return std::abs(p / m_ - door_ / m_) + std::abs(p % m_ - door_ % m_); }
    void step(int p, int left) {
        if (cells_[p] == 'X' || gap(p) > left) return;
        if (p == door_) {
            if (left == 0) throw Escaped();
            return;
        }
        Sink guard(cells_[p]);
        if (p % m_ > 0) step(p - 1, left - 1);
        if (p % m_ < m_ - 1) step(p + 1, left - 1);
        if (p >= m_) step(p - m_, left - 1);
        if (p / m_ < n_ - 1) step(p + m_, left - 1);
    }
    int n_, m_, t_, door_;
    std::string cells_;
};

int main() {
    for (Maze z; std::cin >> z;) try {
        z.run();
        std::cout << "NO\n";
    } catch (const Maze::Escaped &) {
        std::cout << "YES\n";
    }
}
