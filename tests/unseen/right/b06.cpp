#include <bits/stdc++.h>
#define F(i,a,b) for(int i=(a);i<=(b);++i)
#define CLR(a,v) memset(a,v,sizeof a)
#define ID(i,j) ((i)<<3|(j))
#define YN(x) puts((x)?"YES":"NO")
using namespace std;
template<class T> void rd(T &x){cin>>x;}
template<class T,class...A> void rd(T &x,A&...a){rd(x);rd(a...);}
bitset<64> ok;int D;
template<int...K> struct Mover{
    static bool go(int p,int t){
        if(p==D)return !t;
        if(!ok[p]||abs((p>>3)-(D>>3))+abs((p&7)-(D&7))>t)return false;
        ok[p]=0;bool r=(go(p+K,t-1)||...);ok[p]=1;
        return r;
    }
};
int main(){
    for(int n,m,t,S=0;rd(n,m,t),cin&&n;){
        ok.reset();
        F(i,1,n)F(j,1,m){char c;rd(c);ok[ID(i,j)]=c!='X';if(c=='S')S=ID(i,j);if(c=='D')D=ID(i,j);}
        YN((int)ok.count()>t&&!((S^S>>3^D^D>>3^t)&1)&&(Mover<1,8,-1,-8>::go(S,t)));
    }
}
