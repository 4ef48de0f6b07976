#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char Map[12][12];
int n,m,t,Sx,Sy,Dx,Dy,flag;
int Next[4][2]={1,0,0,1,-1,0,0,-1};
void DFS(int x,int y,int step)
{
    if(flag) return;
    if(x==Dx&&y==Dy)
    {
        flag=(step==t);
        return;
    }
    int tmp=t-step-abs(x-Dx)-abs(y-Dy);
    if(tmp<0||tmp&1) return;
    for(int i=0;i<4;i++)
    {
        int tx=x+Next[i][0],ty=y+Next[i][1];
        char ch=Map[tx][ty];
        if(ch=='.'||ch=='D')
        {
            Map[tx][ty]='X';
            DFS(tx,ty,step+1);
            Map[tx][ty]=ch;
        }
    }
}
int main()
{
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&n)
    {
        memset(Map,0,sizeof(Map));
        int wall=0,way=0;
        for(int i=1;i<=n;i++)
        {
            scanf("%s",Map[i]+1);
            for(int j=1;j<=m;j++)
            {
                if(Map[i][j]=='S') Sx=i,Sy=j;
                if(Map[i][j]=='D') Dx=i,Dy=j;
                if(Map[i][j]=='X') wall++;
            }
        }
        for(int i=0;i<4;i++)
            if(Map[Dx+Next[i][0]][Dy+Next[i][1]]=='.') way++;
        flag=0;
        if(way&&n*m-wall>t) DFS(Sx,Sy,0);
        puts(flag?"YES":"NO");
    }
    return 0;
}
