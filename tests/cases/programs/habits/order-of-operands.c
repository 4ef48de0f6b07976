#include <stdio.h>
int turn, a[9];
int take(void) { return ++turn; }
int main(void) {
    int i = 3;
    a[turn] = take();
    a[i++] = i;
    printf("%d %d %d %d", a[0], a[3], take(), take());
    return 0;
}
