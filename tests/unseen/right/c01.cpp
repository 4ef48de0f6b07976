#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define fi first
#define se second
#ifdef LOCAL
#define dbg(x) cerr<<#x<<'='<<(x)<<endl
#else
#define dbg(...) 42
#endif
namespace IO{
char B[1<<12],*p1=B,*p2=B;
inline int gc(){return p1==p2&&(p2=(p1=B)+fread(B,1,sizeof B,stdin),p1==p2)?EOF:*p1++;}
inline int ch(){int c=gc();while(c!=EOF&&c<=32)c=gc();return c;}
inline int rd(){int x=0,c=ch();for(;c>='0'&&c<='9';c=gc())x=x*10+(c^48);return x;}
}
bitset<64> o;
pair<int,int> S,D;
bool dfs(int x,int y,int r){
    if(!o[x<<3|y])return 0;
    if(x==D.fi&&y==D.se)return !r;
    if(llabs(x-D.fi)+llabs(y-D.se)>r)return 0;
    o.flip(x<<3|y);
    rep(k,0,3)if(dfs(x+"0121"[k]-'1',y+"1210"[k]-'1',r-1))return 1;
    o.flip(x<<3|y);
    return 0;
}
signed main(){
    for(int n;(n=IO::rd());){
        int m=IO::rd(),t=IO::rd();
        o.reset();
        rep(i,1,n)rep(j,1,m){
            int c=IO::ch();
            o[i<<3|j]=c!='X';
            if(c=='S')S={i,j};
            if(c=='D')D={i,j};
        }
        dbg(t);
        puts((int)o.count()>t&&!((S.fi^S.se^D.fi^D.se^t)&1)&&dfs(S.fi,S.se,t)?"YES":"NO");
    }
}
