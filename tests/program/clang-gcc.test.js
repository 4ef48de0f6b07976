// Holds the page's C and C++ against GCC at -O2.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, LIMITS } from "./clang-tools.js";

const PROGRAMS = new URL("../cases/programs/", import.meta.url);
const MAZES = "4 4 5\nS.X.\n..X.\n..XD\n....\n3 4 5\nS.X.\n..X.\n...D\n2 2 2\nS.\n.D\n0 0 0\n";

const folder = mkdtempSync(join(tmpdir(), "tempter-"));
after(() => rmSync(folder, { recursive: true }));

/** Elsewhere `g++` may be Clang under another name. */
const skip = !/Free Software/.test(spawnSync("g++", ["--version"]).stdout) && "g++ is not GCC";

const read = (file) => readFileSync(new URL(file, PROGRAMS), "utf8");
const sourcesIn = (kind) =>
  readdirSync(new URL(kind, PROGRAMS))
    .filter((file) => /\.c(pp)?$/.test(file))
    .map((file) => `${kind}/${file}`);

/** What a source prints under GCC, or nothing if it does not compile. */
function gccRuns(source, dialect, input) {
  const [compiler, ...options] =
    dialect === "c" ? ["gcc", "-xc", "-std=gnu99", "-fpermissive"] : ["g++", "-xc++"];
  const command = [...options, "-O2", "-DONLINE_JUDGE", "-", "-o", "program"];
  if (spawnSync(compiler, command, { input: source, cwd: folder }).status !== 0) return;
  writeFileSync(join(folder, "input"), input);
  return `${spawnSync("sh", ["-c", "exec ./program < input"], { cwd: folder, timeout: 5000 }).stdout}`;
}

const underGcc = (file, input) => gccRuns(read(file), file.endsWith(".c") ? "c" : "cpp", input);

/** The lines on which g++ finds an error. */
function refusedLines(source) {
  const { stderr } = spawnSync("g++", ["-xc++", "-fsyntax-only", "-"], { input: source });
  const lines = `${stderr}`.match(/(?<=^<stdin>:)\d+(?=:\d+: (fatal )?error)/gm) ?? [];
  return [...new Set(lines)].map(Number);
}

function inPage(file, input) {
  const { program, slips } = build(read(file));
  const { output, stop, ...run } = program.run(input, LIMITS);
  return { output, stop, slips: [...slips, ...run.slips].map(({ kind, line }) => [kind, line]) };
}

for (const file of [...sourcesIn("right"), ...sourcesIn("habits")]) {
  test(`${file} prints what it prints under GCC`, { skip }, () => {
    const input = file.startsWith("habits") ? "7 ab\n" : MAZES;
    assert.deepEqual(inPage(file, input), {
      output: underGcc(file, input),
      stop: undefined,
      slips: [],
    });
  });
}

const SLIPS = {
  "always-freopen.cpp": ["reads-file", 18],
  "reads-a-file.cpp": ["reads-file", 19],
  "missing-header.cpp": ["missing-header", 19],
  "mixed-reads.cpp": ["mixed-input", 23],
  "mixed-writes.cpp": ["mixed-output", 30],
  "no-break-spaces.cpp": ["no-break-space", 11],
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`wrong/${name} fails under GCC, and here has a slip and goes on`, { skip }, () => {
    const right = "NO\nYES\nYES\n";
    assert.notEqual(underGcc(`wrong/${name}`, MAZES), right);
    assert.deepEqual(inPage(`wrong/${name}`, MAZES), {
      output: right,
      stop: undefined,
      slips: [slip],
    });
  });
}

test("C without a return is run as C++, unless C is chosen", () => {
  const source = read("wrong/no-return-taken-for-c.cpp");
  const stopOf = (options) => build(source, options).program.run(MAZES, LIMITS).stop;
  assert.deepEqual(stopOf({}), { kind: "missing-return", name: "probe", line: 24 });
  assert.equal(stopOf({ dialect: "c" }), undefined);
});

test("a count without a first value is named", () => {
  const { stop } = inPage("wrong/uninitialised-count.cpp", MAZES);
  assert.deepEqual(stop, { kind: "uninitialised", line: 28, name: "walkable" });
});

test("what only older compilers take is a slip on the line that g++ refuses", { skip }, () => {
  const source = `#include <cstdio>
struct Cell { int row, column; };
void quiet() throw(int) {}
int masks[] = {0xffffffff};
Cell door = {.column = 1, .row = 2};
int main() { char row[9]; bool found = false; register int fine = 0;
  gets(row);
  found++;
  puts(row); }`;
  const { program, slips } = build(source);
  assert.deepEqual(slips.map(({ line }) => line).sort(), refusedLines(source));
  assert.equal(program.run("7 ab\n", LIMITS).output, "7 ab\n");
});

test("C that g++ refuses says so, and fails if C++ is chosen", { skip }, () => {
  const source = `#include <math.h>
#include <stdio.h>
int main() { char row[9]; int n = abs(-1);
  memset(row, 0, n); }`;
  const lines = refusedLines(source);
  assert.deepEqual(build(source).notes, [{ kind: "c-only", line: lines[0] }]);
  assert.deepEqual(
    build(source, { dialect: "cpp" }).slips.map(({ line }) => line),
    lines,
  );
  assert.equal(build("int main() { int *p = 1; }", { dialect: "cpp" }).program, undefined);
});

test("C is refused where gcc refuses it, though Clang would not", { skip }, () => {
  const recursion = "int f(int n) { return n < 2 ? n : f(n - 1) * f(n - 2) + f(n / 3); }";
  const codes = [
    "const int N = 9; char rows[N]; int f(int n) { return rows[n]; }",
    "int f(int n) { const int N = 9; char rows[N]; return sizeof rows; }",
    `inline ${recursion}`,
    `static inline ${recursion}`,
  ].map((head) => {
    const source = `#include <stdio.h>\n${head}\nint main() { putchar(f(getchar() % 8)); }`;
    const { program, diagnostics } = build(source, { dialect: "c" });
    assert.equal(Boolean(program), gccRuns(source, "c", "") !== undefined, head);
    const notes = build(source).notes.map(({ kind }) => kind);
    assert.deepEqual(notes, program ? [] : ["cpp-only"], head);
    return diagnostics[0]?.code;
  });
  assert.deepEqual(codes, ["const-size", undefined, "inline-recursion", undefined]);
});

test("what needs Windows says so", { skip }, () => {
  const heads = { "conio.h": "#include <conio.h>", __int64: "__int64 n;" };
  for (const [name, head] of Object.entries(heads)) {
    const source = `${head}\nint main() {}`;
    assert.deepEqual(refusedLines(source), [1]);
    assert.deepEqual(build(source).notes, [{ kind: "windows-only", line: 1, name }]);
  }
});

/** Each loop goes outside its array. The input chooses one, and all mean to print 7. */
const OVERRUNS = `#include <stdio.h>
int n, marks[7][7], spare[8], padded[7][7], steps[4] = {1, 2, 3, 4};
#define APART __attribute__((noinline)) void
APART hitsNeighbour() { for (int i = 0; i <= 7; i++) for (int j = 0; j < 7; j++) marks[i][j] = 0; }
APART hitsSpare() { for (int i = 0; i <= 7; i++) for (int j = 0; j < 7; j++) padded[i][j] = 0; }
APART twoExits() { for (long long k = 0; k <= 4; k++) if (steps[k] == 77) { n = 0; return; } }
APART oneExit() { for (int k = 0; k <= 4; k++) spare[0] += steps[k]; }
APART guarded() { for (int k = 0; k <= 4; k++) if (n > k && steps[k] == 77) { n = 0; return; } }
void (*loops[])() = {hitsNeighbour, hitsSpare, twoExits, oneExit, guarded};
int main() { n = 7; loops[getchar() - '0'](); printf("%d", n); }`;

test("a loop past an array fails where it does under GCC, and only there", { skip }, () => {
  const { program } = build(OVERRUNS);
  gccRuns(OVERRUNS, "cpp", "1");
  const outcomes = [..."01234"].map((input) => {
    const { stdout } = spawnSync("./program", { cwd: folder, input, timeout: 5000 });
    const { stop } = program.run(input, LIMITS);
    assert.equal(stop === undefined, `${stdout}` === "7", `loop ${input}`);
    return stop && [stop.kind, stop.line, stop.name];
  });
  assert.deepEqual(outcomes.filter(Boolean), [
    ["bad-index", 4, "marks"],
    ["bad-index", 6, "steps"],
  ]);
});

test("a macro is a slip where it spoils a header", { skip }, () => {
  const [abs, int] = ["#define abs(x) (x < 0 ? -x : x)", "#define int long long"];
  const max = "#define max(a, b) (a > b ? a : b)";
  const heads = [
    [abs, "#include <cstdlib>"],
    [abs, "#include <cstdio>"],
    [int, "#include <vector>"],
    ["#include <iostream>", abs, "#include <cmath>"],
    ["#include <iostream>", max, "#include <algorithm>"],
    ["#include <queue>", max, "#include <vector>"],
    ["#include <algorithm>", max, "#include <iostream>"],
  ];
  for (const head of heads) {
    const source = `${head.join("\n")}\nsigned main() {}`;
    const { status } = spawnSync("g++", ["-xc++", "-fsyntax-only", "-"], { input: source });
    assert.equal(build(source).slips.length, status, source);
  }
});
