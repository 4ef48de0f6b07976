#include <cstdio>
#include <functional>
#include <stdexcept>
#include <string>
using namespace std;
struct Found { int depth; };
struct Late : Found {};
struct Guard {
    int depth;
    ~Guard() { printf("(%d)", depth); }
};
bool search(int depth, int way) {
    Guard guard{depth};
    if (depth < 2) return depth >= 0 && search(depth + 1, way) ? true : puts("never") > 0;
    switch (way) {
    case 0: throw 7;
    case 1: throw Late{{depth}};
    case 2: throw "text";
    case 3: throw runtime_error("why");
    case 4: throw string("again");
    }
    throw 1.5;
}
int main() {
    function<void(int)> start = [](int way) {
        try { search(0, way); } catch (string text) { printf("%s", text.c_str()); throw; }
    };
    for (int way = 0; way < 6; way++) {
        try { start(way); puts("never"); }
        catch (int n) { printf("%d\n", n); continue; }
        catch (const Found &found) { printf("%d", found.depth); }
        catch (const char *text) { printf("%s", text); }
        catch (exception &error) { printf("%s", error.what()); }
        catch (...) { printf("other"); }
        puts("");
    }
}
