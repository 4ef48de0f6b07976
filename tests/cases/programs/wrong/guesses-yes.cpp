#include <cstdio>
#include <cstdlib>
#define FOR(i,a,b) for(int i=a;i<b;i++)
char s[10][10];
int n,m,t,X,Y,fuel;
int ax[]={0,0,1,-1},ay[]={1,-1,0,0};
int dfs(int x,int y,int r){
	if(--fuel<0) return 1;
	if(x==X&&y==Y) return r==0;
	if(abs(x-X)+abs(y-Y)>r) return 0;
	s[x][y]='X';
	FOR(i,0,4){
		int u=x+ax[i],v=y+ay[i];
		if(u>=0&&v>=0&&u<n&&v<m&&s[u][v]!='X'&&dfs(u,v,r-1)) return 1;
	}
	s[x][y]='.';
	return 0;
}
int main(){
	while(scanf("%d%d%d",&n,&m,&t)==3&&n+m+t){
		int x=0,y=0,k=0;
		FOR(i,0,n) scanf("%s",s[i]);
		FOR(i,0,n) FOR(j,0,m){
			if(s[i][j]=='S') x=i,y=j;
			if(s[i][j]=='D') X=i,Y=j;
			k+=s[i][j]!='X';
		}
		fuel=1000000;
		puts(k>t&&(x+y+X+Y+t)%2==0&&dfs(x,y,t)?"YES":"NO");
	}
}
