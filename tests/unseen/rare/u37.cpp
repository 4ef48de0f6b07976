#include <cstdio>
#include <cstring>
#include <cstdlib>
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
#define CLR(a,v) memset(a,v,sizeof(a))
const int MAXN=40,MAXM=110;
int head[MAXN],to[MAXM],nxt[MAXM],tot,h[MAXN];
bool vis[MAXN];
char s[MAXN];
int n,m,t,S,D;
inline void add(int u,int v){ if(tot>=MAXM)return; to[tot]=v;nxt[tot]=head[u];head[u]=tot++; }
bool dfs(int u,int r){
    if(u==D)return r==0;
    if(h[u]>r)return false;
    vis[u]=true;
    for(int e=head[u];~e;e=nxt[e])
        if(!vis[to[e]]&&dfs(to[e],r-1))return true;
    return vis[u]=false;
}
int main(){
    while(scanf("%d%d%d",&n,&m,&t)==3&&n){
        FOR(i,0,n)scanf("%s",s+i*m);
        CLR(head,-1);CLR(vis,0);tot=0;
        S=strchr(s,'S')-s;D=strchr(s,'D')-s;
        int c=0;
        FOR(u,0,n*m)if(s[u]!='X'){
            c++;
            h[u]=abs(u/m-D/m)+abs(u%m-D%m);
            if(u%m&&s[u-1]!='X')add(u,u-1),add(u-1,u);
            if(u>=m&&s[u-m]!='X')add(u,u-m),add(u-m,u);
        }
        puts(c>t&&(t-h[S])%2==0&&dfs(S,t)?"YES":"NO");
    }
    return 0;
}
