#include <climits>
#include <cstdio>
#include <cstdlib>
int most, least, two;
char text[] = "abcdefghijklmnopqrstuvwxyz";
void show(int n) { printf("%d ", n); }
__attribute__((noinline)) void tests() {
    show(most + 1 > most), show(most + two < most), show(most + 5 > 100), show(most * 2 > 0);
    show(most + 1 <= two), show(most + 1 < two), show(two < most + 1), show(least - 1 >= two);
    show(most - least > 0), show(most + two < 0), show(most * two < 0);
}
__attribute__((noinline)) void hashes() {
    int ofLetters = 0, ofBits = 0, turns = 0;
    for (int i = 0; text[i]; i++) ofLetters = ofLetters * 131 + text[i];
    for (int i = 0; text[i]; i++) ofBits = ofBits * 37 + (text[i] > 'c');
    show(ofLetters < 0), show(ofLetters % 1009);
    show(ofBits < 0), show(ofBits % 1009), show(abs(ofBits));
    for (int bit = 1; bit > 0 && turns < 99; bit *= 2) turns++;
    show(turns);
}
int main() {
    int n, infinity = 1e18;
    scanf("%d", &n);
    most = INT_MAX - 7 + n, least = -most - 1, two = n - 5;
    tests(), hashes(), show(infinity);
}
