#include <stdio.h>
#include <stdlib.h>
int n,m,t,d;
char g[64];
int go(int p,int k,unsigned used)
{
	if(g[p]=='X'||(used>>p&1))return 0;
	if(p==d)return k==0;
	int h=abs(p/m-d/m)+abs(p%m-d%m);
	if(h>k||(k-h)&1)return 0;
	used|=1u<<p;
	return (p>=m&&go(p-m,k-1,used))||(p+m<n*m&&go(p+m,k-1,used))
	     ||(p%m&&go(p-1,k-1,used))||((p+1)%m&&go(p+1,k-1,used));
}
int main()
{
	int i,s=0,f;
	while(scanf("%d%d%d",&n,&m,&t)==3&&n){
		for(i=0;i<n;i++)scanf("%s",g+i*m);
		for(f=i=0;i<n*m;i++){
			if(g[i]=='S')s=i;
			if(g[i]=='D')d=i;
			f+=g[i]!='X';
		}
		puts(t<f&&go(s,t,0)?"YES":"NO");
	}
	return 0;
}
