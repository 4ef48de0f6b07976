#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
#define ERROR 0
typedef int Status;
typedef struct { int r, c; } PosType;
typedef struct SNode { PosType seat; int ord, di; struct SNode *next; } SNode, *LinkStack;
char maze[10][10];

Status Push(LinkStack *S, PosType p, int ord)
{
    LinkStack q = (LinkStack)malloc(sizeof(SNode));
    if (!q) exit(1);
    q->seat = p; q->ord = ord; q->di = 0; q->next = *S; *S = q;
    maze[p.r][p.c] = '*';
    return OK;
}

Status Pop(LinkStack *S)
{
    LinkStack q = *S;
    if (!q) return ERROR;
    maze[q->seat.r][q->seat.c] = '.';
    *S = q->next;
    free(q);
    return OK;
}

Status MazePath(PosType start, PosType end, int T)
{
    LinkStack S = NULL;
    Status found = ERROR;
    Push(&S, start, 0);
    do {
        PosType p = S->seat;
        switch (S->di++) {
        case 0: p.c++; break;
        case 1: p.r++; break;
        case 2: p.c--; break;
        case 3: p.r--; break;
        default: Pop(&S); continue;
        }
        if (maze[p.r][p.c] == 'D') found = S->ord + 1 == T;
        else if (maze[p.r][p.c] == '.' && S->ord + abs(p.r - end.r) + abs(p.c - end.c) < T)
            Push(&S, p, S->ord + 1);
    } while (S && !found);
    while (Pop(&S));
    return found;
}

int main()
{
    int N, M, T, i, j, k;
    PosType s = {0, 0}, e = {0, 0};
    while (scanf("%d%d%d", &N, &M, &T) == 3 && N) {
        memset(maze, 0, sizeof(maze));
        for (k = i = 1; i <= N; i++) {
            scanf("%s", &maze[i][1]);
            for (j = 1; j <= M; j++) {
                if (maze[i][j] == 'S') s.r = i, s.c = j;
                if (maze[i][j] == 'D') e.r = i, e.c = j;
                if (maze[i][j] == '.') k++;
            }
        }
        puts(k >= T && (s.r + s.c + e.r + e.c + T) % 2 == 0 && MazePath(s, e, T) ? "YES" : "NO");
    }
    return 0;
}
