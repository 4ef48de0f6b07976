#include <stdio.h>
#include <stdlib.h>
#define MAXSIZE 32
typedef struct { int x, y, di; } Box;
typedef struct { Box data[MAXSIZE]; int top; } SqStack;
char mg[8][8];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int Push(SqStack *s, int x, int y)
{
    if (s->top == MAXSIZE - 1) return 0;
    s->top++;
    s->data[s->top].x = x; s->data[s->top].y = y; s->data[s->top].di = 0;
    return 1;
}

int Path(int n, int m, int t, int sx, int sy, int ex, int ey)
{
    SqStack st;
    st.top = -1;
    Push(&st, sx, sy);
    mg[sx][sy] = 'X';
    while (st.top >= 0) {
        Box *b = &st.data[st.top];
        int x, y;
        if (b->di == 4) { mg[b->x][b->y] = '.'; st.top--; continue; }
        x = b->x + dx[b->di]; y = b->y + dy[b->di]; b->di++;
        if (x < 0 || y < 0 || x >= n || y >= m || mg[x][y] == 'X') continue;
        if (mg[x][y] == 'D') { if (st.top + 1 == t) return 1; continue; }
        if (st.top + 1 + abs(x - ex) + abs(y - ey) > t) continue;
        if (Push(&st, x, y)) mg[x][y] = 'X';
    }
    return 0;
}

int main()
{
    int n, m, t, i, j, sx = 0, sy = 0, ex = 0, ey = 0, w;
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n) {
        for (w = i = 0; i < n; i++) {
            scanf("%s", mg[i]);
            for (j = 0; j < m; j++)
                if (mg[i][j] == 'S') sx = i, sy = j;
                else if (mg[i][j] == 'D') ex = i, ey = j;
                else if (mg[i][j] == 'X') w++;
        }
        if (n * m - w > t && (sx + sy + ex + ey + t) % 2 == 0 && Path(n, m, t, sx, sy, ex, ey)) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
