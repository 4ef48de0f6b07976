// How a Python program fails: each stop, syntax error and exception has its line and its code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS, run, runner, trace } from "./python-tools.js";

const STOPS = [
  ["def f(x):\n any(map(f, [x]))\nf(1)", { kind: "endless-recursion", line: 2, name: "f" }],
  ["def f(*x):\n f(*x)\nf(1)", { kind: "endless-recursion", line: 2, name: "f" }],
  [
    "import functools\n@functools.cache\ndef f():\n f()\nf()",
    { kind: "endless-recursion", line: 4, name: "f" },
  ],
  ["x = [0]\nwhile True:\n x[-1] += 1", { kind: "time-limit", line: 3 }],
  [
    "while True:\n try:\n  while True: pass\n except: pass",
    { kind: "time-limit", line: 3, endless: true },
  ],
  ["def f():\n import numpy\nf()", { kind: "unsupported", what: "module", line: 2, name: "numpy" }],
  [
    "x = []\nwhile True:\n try: x.append([0] * 999)\n except: pass",
    { kind: "out-of-memory", line: 3 },
  ],
  ["import os\nos.abort()", { kind: "abort", line: 2 }],
  ["from itertools import count\nany(x < 0 for x in count())", { kind: "time-limit", line: 2 }],
  ["while True:\n try: print('NO')\n except: pass", { kind: "output-limit", line: 2 }],
  ["x = 1\ny = [0] * 10**9", { kind: "out-of-memory", line: 2 }],
  ["x = [bytearray(10**7) for _ in range(10**3)]", { kind: "out-of-memory", line: 1 }],
  ["import sys\nsys.exit(3)", { kind: "exit", line: 2, status: 3 }],
  [
    "import sys\nsys.setrecursionlimit(10**9)\ndef g(): pass\ndef f():\n g()\n f()\nf()",
    { kind: "endless-recursion", line: 6, name: "f" },
  ],
  [
    "def f(x):\n return any(f(y) for y in [x])\nf(1)",
    { kind: "endless-recursion", line: 2, name: "f" },
  ],
  [
    "def f(row):\n return row[2]\nf([])",
    {
      kind: "exception",
      line: 2,
      name: "IndexError",
      message: "list index out of range",
      code: "index-beyond",
    },
  ],
];

for (const [source, stop] of STOPS) {
  test(`${stop.kind}: ${JSON.stringify(source)}`, () => {
    assert.deepEqual(run(source).stop, stop);
    const seconds = stop.kind === "time-limit" ? 0.002 : LIMITS.seconds;
    assert.deepEqual(trace(source, { events: 10 ** 7, seconds }).stop, stop);
  });
}

test("a loop is called endless only if all its state has come round", () => {
  const isEndless = (source) => {
    const { stop } = run(source, "1\n".repeat(9000), { seconds: 0.0001 });
    assert.equal(stop.kind, "time-limit", source);
    return Boolean(stop.endless);
  };
  for (const source of [
    "x = 0\nwhile x < 5:\n for y in range(3): x = (x + y) % 2",
    "import sys\ndef f(g):\n while g: g.append(g.pop(0))\nf([1, 2, 3])",
    "import sys\nsys.stdin.read()\nread = sys.stdin.readline\nwhile True: line = read().split()",
  ]) {
    assert.equal(isEndless(source), true, source);
  }
  for (const source of [
    "for _ in [0] * 9999:\n x = 2\n while x: x -= 1",
    "def f():\n x = 2\n while x: x -= 1\nfor _ in [0] * 9999: f()",
    "while input(): pass",
    "left = iter([1] * 999)\nwhile next(left): pass",
    "def f(seen=[]):\n seen.append(0)\n return len(seen) < 999\nwhile f(): pass",
    "def f():\n while True: yield 1\nsum(a for a, _ in zip(f(), range(9999)))",
    "import random\nwhile random.random(): pass",
  ]) {
    assert.equal(isEndless(source), false, source);
  }
});

const ERRORS = [
  ["x = 1\nif x\n pass", "missing-colon"],
  ["\nprint((1)", "unclosed-bracket", "("],
  ["\nprint([1)", "unmatched-bracket", ")"],
  ["\nprint('YES)", "unclosed-string"],
  ["if 1:\npass", "expected-indent"],
  ["x = 1\n y = 2", "unexpected-indent"],
  ["if 1:\n    x = 1\n  y = 2", "unmatched-indent"],
  ["if 1:\n\tx = 1\n        y = 2", "mixed-tabs"],
  ["\nif n = 0: pass", "equals-in-test"],
  ["\nwhile n == 0 and g[0] = '&&':  # !\n pass", "equals-in-test"],
  ["\nprint 'YES'", "python2-print"],
  ["\nprint（1）", "full-width-character", "（"],
  ["if 1:\n\u3000pass", "full-width-character", "\u3000"],
  ["\nif a && b: pass", "c-spelling", "&&"],
  ["if a: pass\nelse if b: pass", "c-spelling", "else if"],
  ["x = 1\nx++", "c-spelling", "++"],
  ["x = 1\nreturn x", "outside-function", "return"],
  ["x = 1\nbreak", "outside-loop", "break"],
  ["def f():\n x = 1\n global x", "late-global", "x"],
  ["#\n# coding: gbk9", undefined],
];

test("syntax errors have their lines and codes", () => {
  for (const [source, code, name] of ERRORS) {
    const { program, diagnostics } = runner.build(source);
    const line = source.replace(/\n pass$/, "").split("\n").length;
    const found = diagnostics.map((it) => [it.line, it.code, it.name]);
    assert.deepEqual([program, found], [undefined, [[line, code, name]]], source);
  }
  assert.equal(runner.build("x = 1\nx == 2").diagnostics[0].code, "comparison-unused");
});

const EXCEPTIONS = [
  ["visited = 1\nvisted", "undeclared-name", "visted", "visited"],
  ["true", "undeclared-name", "true", "True"],
  ["deque()", "missing-import", "deque", "from collections import deque"],
  ["sys.stdin", "missing-import", "sys", "import sys"],
  ["dfs()\ndef dfs(): pass", "no-value-yet", "dfs"],
  ["def f():\n if 0: x = 1\n x\nf()", "no-value-yet", "x"],
  ["def f(): n\ndef main():\n n = 1\n f()\nmain()", "local-elsewhere", "n"],
  ["n = 0\ndef f(): n += 1\nf()", "missing-global", "n"],
  ["def f():\n n = 0\n def g(): n += 1\n g()\nf()", "missing-nonlocal", "n"],
  ["''.spilt()", "unknown-attribute", "spilt", "split"],
  ["def f():\n def dfs(x): pass\n dfs()\nf()", "wrong-arguments", "dfs"],
  ["def dfs(): pass\ndfs(1)", "wrong-arguments", "dfs"],
  ["g = ['S.']\ng[0][0] = 'X'", "string-assignment"],
  ["g = 1, 2\ng[0] = 0", "tuple-assignment"],
  ["g = [1]\ng[0 / 1]", "float-index"],
  ["g = [1]\ng[1]", "index-beyond"],
  ["range('4')", "text-as-number"],
  ["n, m, t = ''.split()", "too-few-values"],
  ["n, m, t = '4 4 5'", "too-many-values"],
  ["int('S.X')", "not-a-number", "S.X"],
  ["input()", "end-of-input"],
];

test("the exceptions that beginners meet have codes", () => {
  for (const [source, code, subject, suggestion] of EXCEPTIONS) {
    const { stop } = run(source);
    assert.deepEqual([stop.code, stop.subject, stop.suggestion], [code, subject, suggestion]);
  }
});
