// A browser translates each function of a compiler, and of the examiner, when it is first called.
// That takes longer than examining a solution, so a small wrong one is examined ahead of Run.

/** @import { Language } from "../../runner/languages.js" */
/** @import { Runner } from "../../runner/types.js" */
import { build } from "./build.js";

/** @type {(header: string, readCase: string, readRow: string) => string} */
const inC = (header, readCase, readRow) => `${header}
int n, m, t;
char g[8][8];
int f(int k) { return k > 0 && g[k - 1][0] != 'X' ? f(k - 1) : k; }
int main() {
  while (${readCase} && n) {
    for (int i = 0; i < n; i++) ${readRow};
    puts(f(n) ? "YES" : "NO");
  }
}`;

/** @type {Record<Language, string>} */
const PROGRAMS = {
  c: inC("#include <stdio.h>", 'scanf("%d%d%d", &n, &m, &t) == 3', 'scanf("%s", g[i])'),
  cpp: inC("#include <bits/stdc++.h>\nusing namespace std;", "cin >> n >> m >> t", "cin >> g[i]"),
  python: `def f(k):
    return f(k - 1) if k > 0 and g[k - 1][0] != "X" else k
while n := int(input().split()[0]):
    g = [input() for _ in range(n)]
    print("YES" if f(n) else "NO")`,
};

/** @type {(language: Language, runner: Runner) => void} */
export function warmUp(language, runner) {
  const dialect = language === "python" ? undefined : language;
  const { examiner } = build({ source: PROGRAMS[language], language, dialect }, runner);
  examiner.examine(() => {});
  examiner.free();
}
