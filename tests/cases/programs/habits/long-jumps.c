#include <setjmp.h>
#include <stdio.h>
jmp_buf out, inner;
int way;
int search(int depth) {
    if (depth == 3 && way < 3) longjmp(way == 2 ? inner : out, way * 5);
    return depth < 4 && search(depth + 1) ? 1 : depth > 3;
}
void solve(void) {
    if (setjmp(inner)) puts("inner");
    else printf("%d\n", search(0));
}
int main(void) {
    for (way = 0; way < 4; way++) {
        int value = setjmp(out);
        if (value == 0) solve();
        else printf("out %d\n", value);
    }
    return 0;
}
