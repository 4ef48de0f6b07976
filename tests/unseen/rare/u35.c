#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define CASES 1000
char res[CASES * 3 + 1];
char w[8][9];
int T, p, q;
int f(int i, int j, int s)
{
	char o = w[i][j];
	int r;
	if (o == 'D') return s == T;
	if (!o || o == 'X' || s + abs(i - p) + abs(j - q) > T) return 0;
	w[i][j] = 'X';
	r = f(i + 1, j, s + 1) || f(i, j + 1, s + 1) || f(i - 1, j, s + 1) || f(i, j - 1, s + 1);
	w[i][j] = o;
	return r;
}
int main()
{
	int n, m, i, j, a = 0, b = 0, k;
	while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
		memset(w, 0, sizeof w);
		for (k = 0, i = 1; i <= n; i++) {
			scanf("%s", w[i] + 1);
			for (j = 1; j <= m; j++) {
				if (w[i][j] == 'S') a = i, b = j;
				if (w[i][j] == 'D') p = i, q = j;
				k += w[i][j] != 'X';
			}
		}
		k = k > T && (a + b + p + q + T) % 2 == 0 && f(a, b, 0);
		strncat(res, k ? "YES\n" : "NO\n", sizeof res - 1 - strlen(res));
	}
	fputs(res, stdout);
	return 0;
}
