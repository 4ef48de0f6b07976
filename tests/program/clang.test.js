// How a run of C or C++ ends, and what a build says of a source.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build, LIMITS } from "./clang-tools.js";

const C = "#include <stdio.h>\n#include <stdlib.h>\n";
const CPP = "#include <iostream>\nusing namespace std;\n";
/** The statements begin on line 4. */
const main = (statements, head = C) => `${head}int main() {\n${statements}\n}\n`;
const run = (source, limits) => build(source).program.run("7 ab\n", { ...LIMITS, ...limits });

const STOPS = {
  "for (;;);": { kind: "time-limit", endless: true },
  "for (long long i = 0; i >= 0; i++);": { kind: "time-limit" },
  'for (;;) puts("NO");': { kind: "output-limit" },
  "main();": { kind: "endless-recursion", name: "main" },
  "for (;;) malloc(1 << 20);": { kind: "out-of-memory" },
  'int n = 0; scanf("%d", n);': { kind: "bad-memory" },
  "int *p = 0; *p = 1;": { kind: "bad-memory" },
  "int a[6], i = 6; a[i] = 1;": { kind: "bad-index", name: "a", index: 6, size: 6, writes: true },
  'char g[2][2]; int i = 1; scanf("%*d%s", g[i]);': {
    ...{ kind: "bad-index", name: "g" },
    ...{ index: 2, size: 2, writes: true },
  },
  "int a[3000000]; a[0] = 1;": { kind: "large-locals", name: "main", line: 3 },
  "int a[5000][5000]; a[0][0] = 1;": { kind: "large-locals", name: "main", line: 3 },
  "int a[9999]; main();": { kind: "endless-recursion", name: "main" },
  "int by = 35; long long bit = 1 << by;": { kind: "wide-shift", by: 35, bits: 32 },
  'int by = -1; printf("%d", 1 << by);': { kind: "wide-shift", by: -1, bits: 32 },
  'int a[2], b[2], x = a[0]; puts(b[1] ? "a" : "b");': { kind: "uninitialised", name: "b" },
  'int *p = malloc(8); puts(p[1] > 0 ? "a" : "b");': { kind: "uninitialised", name: "p" },
  "try { throw 1; } catch (char) {}": { kind: "unsupported", what: "exceptions" },
  "throw 1;": { kind: "abort" },
};

for (const [statement, stop] of Object.entries(STOPS)) {
  test(`${statement} ends in ${stop.kind}, at its line`, () => {
    assert.deepEqual(run(main(statement)).stop, { line: 4, ...stop });
  });
}

test("the zero that ends a row does no harm in the next row, or in padding", () => {
  for (const rows of ["char g[2][2]; int i = 0;", "char g[3][2]; int i = 2;"]) {
    const { stop, overruns } = run(main(`${rows} scanf("%*d%s", g[i]);`));
    assert.deepEqual([stop, overruns.length], [undefined, 1]);
  }
});

test("characters that fill the last row need no room for a zero", () => {
  const reads = {
    'scanf("%2c", g[1]); scanf("%c", g[1] + 1);': C,
    "cin.read(g[1], 2); cin >> *(g[1] + 1);": CPP,
  };
  for (const [statements, head] of Object.entries(reads)) {
    const { stop, overruns } = run(main(`static char g[2][2]; ${statements}`, head));
    assert.deepEqual([stop, overruns], [undefined, []]);
  }
});

test("a vector may be written to as far as it has reserved, with a warning", () => {
  const statements = "std::vector<int> v; v.reserve(4); v[3] = 1;\nv[4] = 1;";
  const { stop, overruns } = run(main(statements, "#include <vector>\n\n"));
  assert.deepEqual([overruns[0].line, stop.kind, stop.line], [4, "bad-index", 5]);
});

test("a memset may fill its array, and no more", () => {
  const stop = { kind: "bad-index", line: 5, name: "seen", index: 27, size: 7, writes: true };
  for (const place of ["", "static"]) {
    const source = main(`${place} char seen[7][7]; int maze[7][7], none = 0;
memset(seen, 0, none); memset(seen, 0, sizeof seen); memset(seen, 0, sizeof maze);`);
    assert.deepEqual(run(source).stop, stop);
  }
  assert.equal(run(main("int n = 9, v[n][2][2]; memset(v, 0, sizeof v);")).stop, undefined);
  const global = "#include <cstring>\nstruct P { int r, c; } way[9];\n";
  const { name, index } = run(main("memset(way, 0, 72); memset(way, 0, 80);", global)).stop;
  assert.deepEqual([name, index], ["way", 9]);
});

test("zeros written to 40 MB are past the limit, and the program goes on", () => {
  const { output, slips } = run(
    main('static int a[10000000];\nmemset(a, 0, sizeof a);\nputs("a");'),
  );
  assert.deepEqual([output, slips], ["a\n", [{ kind: "memory-limit", line: 5 }]]);
});

test("a queue that only grows is stopped at the limit", () => {
  const source =
    "#include <queue>\nstruct P { int a[16]; };\nint main() { std::queue<P> q; for (;;) q.push({}); }";
  const { stop, seconds } = run(source, { seconds: 1 });
  assert.deepEqual(stop, { kind: "out-of-memory", line: 3 });
  assert.ok(seconds < 0.1);
});

test("files that are not checked stand for the standard streams", () => {
  const { output, slips } = run(
    main('FILE *in = fopen("a", "r");\nFILE *out = fopen("b", "w");\nfputc(fgetc(in), out);'),
  );
  assert.equal(output, "7");
  assert.deepEqual(slips, [
    { kind: "reads-file", line: 4 },
    { kind: "writes-file", line: 5 },
  ]);
});

test("a run leaves nothing behind, not even in the clock", () => {
  const statements =
    'static int n, a[99999]; printf("%d %d %d %d", n++, a[7]++, rand(), (int)clock());';
  const { program } = build(main(statements, "#include <time.h>\n#include <stdio.h>\n"));
  assert.deepEqual(program.run("", LIMITS), program.run("", LIMITS));
});

test("the forms of Visual C++ run, and say so", () => {
  const source = `#include "StdAfx.h"
void main() { char s[3]; __int64 n; scanf_s("%I64d%s", &n, s, 3); printf("%I64d%s", n, s); return; }`;
  const { program, notes } = build(source);
  assert.equal(program.run("7 ab\n", LIMITS).output, "7ab");
  assert.deepEqual(
    notes.map(({ line, compiler }) => [line, compiler]),
    [
      [2, "visual-c++"],
      [1, "visual-c++"],
    ],
  );
});

test("a variable named as a container is a slip only where its header is included", () => {
  const slipsWith = (header) =>
    build(main("return map;", `#include <${header}>\nusing namespace std; int map;\n`)).slips;
  assert.deepEqual(slipsWith("iostream"), []);
  assert.deepEqual(slipsWith("map"), [{ kind: "name-clash", line: 4, name: "map" }]);
});

test("a global array of over a gigabyte is refused at its line", () => {
  const [{ code, line }] = build("int n;\nint a[20000][20000];\nint main() {}").diagnostics;
  assert.deepEqual([code, line], ["huge-array", 2]);
});

test("a global named as a function of <iostream> is a slip where it is used", () => {
  const { slips } = build(
    main("return end;", "#include <iostream>\nusing namespace std; int end;\n"),
  );
  assert.deepEqual(slips, [{ kind: "name-clash", line: 4, name: "end" }]);
});

test("what cannot run here is no error", () => {
  const head = "#include <ext/pb_ds/assoc_container.hpp>\n\n";
  const { unsupported, diagnostics } = build(main("__gnu_pbds::tree<int, int> seen;", head));
  assert.deepEqual(
    [unsupported, diagnostics],
    [{ what: "gnu-library", line: 4, name: "tree" }, []],
  );
});

test("a function that the source asks of its host cannot run here", () => {
  const head = '\n__attribute__((import_module("env"), import_name("f"))) int f(void);\n';
  const { unsupported } = build(main("f();", head), { dialect: "c" });
  assert.deepEqual(unsupported, { what: "system", line: 2 });
});

test("a trial runs the variant that it is asked for, at the cost of the plain source", () => {
  const loop = (end) => `for (int i = 0; i < ${end}; i++) putchar('a');`;
  const source = main(
    `switch (TEMPTER_VARIANT) {\ncase 1: ${loop(3)} break;\ndefault: ${loop(2)}\n}`,
  );
  const { program } = build(source, { trial: true, dialect: "c" });
  const [usual, changed] = [0, 1].map((variant) => program.run("", { ...LIMITS, variant }));
  assert.deepEqual([usual.output, changed.output], ["aa", "aaa"]);
  assert.equal(usual.seconds, run(main(loop(2))).seconds);
});

test("a trial has all its errors", () => {
  const { diagnostics } = build(main("x = 1;\n".repeat(70)), { trial: true, dialect: "c" });
  assert.equal(new Set(diagnostics.map(({ line }) => line)).size, 70);
});

/** Each source has one mistake a line, from line 4 on. */
const MISTAKES = {
  [CPP]: {
    "visit[1][2] = 1;": ["undeclared", "visit"],
    "count++;": ["undeclared", "count"],
    "map[1][2] = 1;": ["undeclared", "map"],
    "time = 1;": ["undeclared", "time"],
    "int total; cout << totla;": ["misspelt", "totla", "total"],
    "string s; s.lenght();": ["no-member", "lenght"],
    "int twice; int twice;": ["redeclared", "twice"],
    "max(1, 2LL);": ["wrong-arguments", "max"],
    "main(1);": ["argument-count", "main"],
    "total[0] = 1;": ["not-an-array"],
    "total(1);": ["not-a-function"],
    "total + 1 = 2;": ["not-assignable"],
    's[0] == "S";': ["text-for-character"],
    "cin << total;": ["stream-operator"],
    'total = "a";': ["wrong-type"],
    "total = ;": ["missing-expression"],
    "break;": ["outside-loop", "break"],
    "return;": ["wrong-return", "main"],
    "total++": ["missing-semicolon"],
    "abs(1;": ["missing-bracket", ")"],
    "else total++;": ["else-without-if"],
  },
  "#include <iostream>\n\n": { "cout << 1;": ["missing-std", "cout"] },
  [C]: { 'puts("YES);': ["unclosed-quote", '"'] },
};

for (const [head, mistakes] of Object.entries(MISTAKES)) {
  const expected = Object.values(mistakes).map((facts, at) => [4 + at, ...facts]);
  test(`the errors from ${expected[0][1]} on have their codes`, () => {
    const errors = build(main(Object.keys(mistakes).join("\n"), head)).diagnostics.filter(
      ({ severity }) => severity === "error",
    );
    assert.deepEqual(
      errors.map(({ line, code, name, suggestion }) =>
        [line, code, name, suggestion].filter(Boolean),
      ),
      expected,
    );
  });
}

test("arguments that each read the input get a note", () => {
  const head = `${C}int get() { return getchar(); } int digit() { return get() - '0'; }\n`;
  const { notes } = build(
    main('printf("%d %d", digit(), get());\nprintf("%d %d", rand(), get());', head),
  );
  assert.deepEqual(notes, [{ kind: "reversed-reads", line: 5 }]);
});
