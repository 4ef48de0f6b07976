#include <stdio.h>
#include <stdlib.h>
static char buf[1<<15], *ip=buf, *ie;
static int gc(void){ while(ip<ie&&*ip<=' ')ip++; return ip<ie?*ip++:0; }
static int gi(void){ int c=gc(),v; if(!c)return 0; v=c-'0'; while(ip<ie&&*ip>='0'&&*ip<='9')v=v*10+*ip++-'0'; return v; }
static char o[64];
static int D;
static int f(int p,int t){
  int r;
  if(p==D)return !t;
  if(!o[p]||abs(p/8-D/8)+abs(p%8-D%8)>t)return 0;
  o[p]=0;
  r=f(p+1,t-1)||f(p+8,t-1)||f(p-1,t-1)||f(p-8,t-1);
  o[p]=1;
  return r;
}
int main(void){
  int n;
  ie=buf+fread(buf,1,sizeof buf,stdin);
  while((n=gi())){
    int m=gi(),t=gi(),S=0,k=0;
    for(int i=0;i<64;i++)o[i]=0;
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
      int c=gc();
      k+=o[i*8+j]=c!='X';
      if(c=='S')S=i*8+j;
      if(c=='D')D=i*8+j;
    }
    puts(k>t&&(S/8+S+D/8+D+t)%2==0&&f(S,t)?"YES":"NO");
  }
  return 0;
}
