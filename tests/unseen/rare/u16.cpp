#include <iostream>
#include <cstring>
#include <cstdlib>
using namespace std;
char a[9][9];
int n,m,t,sx,sy,ex,ey;
int fx[4]={0,0,1,-1},fy[4]={1,-1,0,0};
bool sym,ok;
void dfs(int x,int y,int k)
{
	if(x==ex&&y==ey){ if(k==t)ok=true; return; }
	if(k+abs(x-ex)+abs(y-ey)>t)return;
	a[x][y]='X';
	for(int i=0;i<4&&!ok;i++)
	{
		int u=x+fx[i],v=y+fy[i];
		if(k==0&&sym&&u>v)continue;
		if(a[u][v]!='X')dfs(u,v,k+1);
	}
	a[x][y]='.';
}
int main()
{
	while(cin>>n>>m>>t,n||m||t)
	{
		memset(a,'X',sizeof(a));
		int up=0,down=0,w=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				cin>>a[i][j];
				if(a[i][j]=='S')sx=i,sy=j;
				if(a[i][j]=='D')ex=i,ey=j;
				if(a[i][j]=='X')w++,up+=i<j,down+=i>j;
			}
		sym=n==m&&sx==sy&&ex==ey&&up==down;
		ok=false;
		if((sx+sy+ex+ey+t)%2==0&&t<n*m-w)dfs(sx,sy,0);
		cout<<(ok?"YES":"NO")<<endl;
	}
	return 0;
}
