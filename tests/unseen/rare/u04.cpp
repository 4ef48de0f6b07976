#include <cstdio>
#include <cstring>
#define rep(i,n) for(int i=0;i<(n);++i)
const int dx[]={-1,0,1,0},dy[]={0,1,0,-1};
char s[8][8];
bool bad[8][8][52][4],vis[8][8];
int n,m,T;
bool dfs(int x,int y,int t,int from){
    if(s[x][y]=='D')return t==T;
    if(t>=T||bad[x][y][t][from])return 0;
    vis[x][y]=1;
    rep(k,4){
        int u=x+dx[k],v=y+dy[k];
        if(u<0||v<0||u>=n||v>=m||vis[u][v]||s[u][v]=='X')continue;
        if(dfs(u,v,t+1,k))return 1;
    }
    vis[x][y]=0;
    bad[x][y][t][from]=1;
    return 0;
}
int main(){
    while(~scanf("%d%d%d",&n,&m,&T)&&n){
        memset(bad,0,sizeof bad);memset(vis,0,sizeof vis);
        rep(i,n)scanf("%s",s[i]);
        rep(i,n)rep(j,m)if(s[i][j]=='S')puts(dfs(i,j,0,0)?"YES":"NO");
    }
}
