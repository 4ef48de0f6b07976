import sys

def main():
    it = iter(sys.stdin.read().split())
    for tok in it:
        n, m, t = int(tok), int(next(it)), int(next(it))
        if n == 0:
            break
        g = "".join(next(it) for _ in range(n))
        s, d = g.index("S"), g.index("D")
        h = [abs(p // m - d // m) + abs(p % m - d % m) for p in range(n * m)]
        adj = [[q for q in range(n * m) if g[q] != "X" and abs(p // m - q // m) + abs(p % m - q % m) == 1]
               for p in range(n * m)]
        seen = set()

        def dfs(p, mask, left):
            if p == d:
                return left == 0
            if h[p] > left or mask in seen:
                return False
            seen.add(mask)
            for q in adj[p]:
                if not mask >> q & 1 and dfs(q, mask | 1 << q, left - 1):
                    return True
            return False

        ok = (t - h[s]) % 2 == 0 and t < n * m - g.count("X") and dfs(s, 1 << s, t)
        print("YES" if ok else "NO")

main()
