// A Python program runs as it does on a judge, and reaches nothing else.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { LIMITS, program, run, runner } from "./python-tools.js";

const folder = fs.mkdtempSync(join(tmpdir(), "python-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** CPython as a judge runs it: the input is a file, and the output is buffered. */
function judge(source, input) {
  fs.writeFileSync(join(folder, "main.py"), source);
  fs.writeFileSync(join(folder, "input"), input);
  const stdio = [fs.openSync(join(folder, "input")), "pipe", "pipe"];
  const { stdout, status } = spawnSync("python3", ["-I", "main.py"], { cwd: folder, stdio });
  fs.closeSync(stdio[0]);
  return { output: `${stdout}`, fails: status !== 0 };
}

/** Each set of probes must leave the program's meaning alone. */
const inEveryWay = (built, input) => [
  built.run(input, LIMITS),
  built.run(input, { ...LIMITS, coverage: true }),
  built.trace(input, LIMITS),
];

const STYLES = {
  input: "while True:\n try: print(ascii(input()))\n except EOFError: break",
  "a prompt": "print(input('n? ').split())",
  "sys.stdin": "import sys\nfor line in sys.stdin: sys.stdout.write(ascii(line))",
  "sys.stdin.buffer": "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read().upper())",
  "open(0)": "print(open(0).read().split())",
  "open(1)": "out = open(1, 'w')\nout.write(input())\nout.close()",
  "os.read": "import os\nos.write(1, os.read(0, 99))",
  fileinput: "import fileinput, sys\nsys.argv[1:] = []\nprint(next(fileinput.input()).split())",
  "a replaced input": "import sys\ninput = sys.stdin.readline\nprint(input().split())",
  exit: "print(1)\nexit()\nprint(2)",
  stderr: "import sys\nprint(1, file=sys.stderr)\nprint(2)",
  "a buffer written at exit": `import atexit, io, sys
sys.stdout = buffer = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(buffer.getvalue()))
print(input().split())`,
  "a rewrapped stdout":
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)",
  "a thread with a large stack": `import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
def main(): print(input().split())
if __name__ == "__main__":
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()`,
  "fresh globals": "try: runs += 1\nexcept NameError: runs = 1\nprint(runs)",
  "a dataclass": `from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Cell:
    row: int
print(Cell(1))`,
  "the input's size": "import os\nprint(os.read(0, os.fstat(0).st_size))",
  "/dev/stdin": "print(open('/dev/stdin').readlines())",
  "os.open": "import os\nprint(os.read(os.open('/dev/stdin', os.O_RDONLY), 99))",
  "io.open and fdopen": "import io, os\nos.fdopen(1, 'wb').write(io.open(0, 'rb').read())",
  FileIO: "import io\nio.FileIO(1, 'w').write(io.FileIO(0).read())",
  "a buffer that nobody flushes":
    "import io, sys\nout = io.BufferedWriter(sys.stdout.buffer)\nout.write(b'1')",
  "os._exit": "import os\nprint(1, flush=True)\nprint(2)\ntry: os._exit(0)\nexcept: print(3)",
  "a file if there is one": `import os, sys
if os.path.exists("in.txt"): sys.stdin = open("in.txt")
try: sys.stdin = open("in.txt")
except FileNotFoundError: print(input())`,
  resource: `import resource
soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))`,
  "a thread that fails": `import threading
threading.Thread(target=lambda: 1 / 0).start()`,
  "a changed built-in": "import builtins\nbuiltins.n = 4\nprint(n)",
  "a coding line and a mark": "\ufeff# -*- coding: utf-8 -*-\r\nprint(len('时间\u00a0'))",
  "other modules": "import fractions, queue, decimal\nprint(fractions.Fraction(2, 4))",
  "an optional module": "try: import psyco\nexcept ImportError: print(1)",
  "tests, indexes and odd objects": `from collections import defaultdict
class Cell:
    __slots__ = ("r",)
    def __eq__(self, other): return self.r == other.r
a, d, c = [1, 0, None], defaultdict(list), Cell()
a[a[0]] = c.r = 2
a[2] = c
d[1, 2] += [a[-2] or 5, 0 and a[9], (a[0] or 0) and "x", 10**5000 > 0]
for x in a[:2]:
    if not (x in d or x not in a[:2]): continue
else: print(d[1, 2], len(d), [y for y in a[:2] if y > 1 and y], f"{a[0]}")`,
};

for (const [name, source] of Object.entries(STYLES)) {
  test(`${name} acts as in CPython, run after run`, () => {
    const input = "2 2 1 \r\nSD\n..\n";
    const expected = judge(source, input);
    assert.equal(expected.fails, false);
    for (const { output, stop, slips } of inEveryWay(program(source), input)) {
      assert.deepEqual([output, stop, slips], [expected.output, undefined, undefined]);
    }
  });
}

test("a program may call itself for each of many cases, if it has raised the limit", () => {
  const source = "def f():\n if input() != '0': f()\nf()";
  const input = `${"1\n".repeat(1500)}0\n`;
  for (const each of [source, `import sys\nsys.setrecursionlimit(9999)\n${source}`]) {
    assert.equal(Boolean(run(each, input).stop), judge(each, input).fails);
  }
});

test("files are slips, and the program goes on as if they were the standard streams", () => {
  const slipped = (source) => {
    const { output, slips } = run(source, "a\n");
    return [output, ...slips.map(({ kind, line }) => `${kind} ${line}`)];
  };
  const redirected = "import sys\nsys.stdin = open('in')\nsys.stdout = open('out', 'w')";
  assert.deepEqual(slipped(`${redirected}\nprint(input())`), [
    "a\n",
    "reads-file 2",
    "writes-file 3",
  ]);
  const byPath = "from pathlib import Path\nPath('out').write_text(Path('in').read_text())";
  assert.deepEqual(slipped(byPath), ["a\n", "reads-file 2", "writes-file 2"]);
  assert.deepEqual(slipped("open('log', 'a').write('x')\nprint(1)"), ["1\n", "writes-file 1"]);
});

test("a function that is stopped at exit has read no file", () => {
  const { stop, slips } = run("import atexit\natexit.register(lambda: print(1))\nwhile 1: pass");
  assert.deepEqual([stop.kind, slips], ["time-limit", undefined]);
});

test("an overflow of the browser's own stack ends only that run", () => {
  const source = "import sys\nsys.setrecursionlimit(10**6)\ndef f(x):\n any(map(f, [x]))\nf(1)";
  const { stop } = run(source, "\n".repeat(100_000));
  assert.deepEqual(stop, { kind: "endless-recursion", line: 4, name: "f" });
  const chain = "chain = None\nfor _ in range(10**5): chain = [chain]\nprint(1)";
  assert.deepEqual([run(chain).output, run(chain).stop], ["1\n", undefined]);
  assert.equal(run(`${chain}\ndel chain`).stop.kind, "unsupported");
  assert.equal(run("print(1)").output, "1\n");
});

test("memory that is used up a little at a time has its line", () => {
  const { stop } = run("chain = None\nwhile True: chain = [chain, *'.' * 60]", "", { seconds: 1 });
  assert.deepEqual(stop, { kind: "out-of-memory", line: 2 });
});

test("a pause is skipped, with a note", () => {
  const { program, notes } = runner.build("import os\nos.system('pause')");
  assert.deepEqual(
    [program.run("", LIMITS).stop, notes],
    [undefined, [{ kind: "pause", line: 2 }]],
  );
});

test("no-break spaces are a slip, except in strings and comments", () => {
  const source = "# \u00a0\nif 1:\n\u00a0\u00a0print(ascii('\u00a0'),\u200b 2)";
  const { program, slips } = runner.build(source);
  assert.equal(judge(source, "").fails, true);
  assert.deepEqual(slips, [{ kind: "no-break-space", line: 3 }]);
  assert.equal(program.run("", LIMITS).output, "'\\xa0' 2\n");
});

test("what a broad handler swallows is told, once a line", () => {
  const { swallowed } = run(`for row in "ab":
    try: row[0] = "X"
    except: pass
    try: row[5]
    except IndexError: pass
    try: input()
    except Exception: pass`);
  assert.deepEqual(
    swallowed.map(({ line, name, handler }) => [line, name, handler]),
    [
      [2, "TypeError", 3],
      [6, "EOFError", 7],
    ],
  );
});

test("a run leaves nothing behind for the next", () => {
  const witness = program(`import collections, gc, math, os, random, sys
print(math.fabs(-1), len("ab"), collections.Counter("aa").most_common(), sys.path, gc.isenabled())
print(random.random(), sys.get_int_max_str_digits(), sys.getrecursionlimit(), os.environ.get("A"))
print(os.getcwd(), os.listdir("/tmp"), os.listdir(), os.dup(0), input())
gc.collect()`);
  const before = witness.run("a\n", LIMITS);
  assert.equal(before.stop, undefined);
  for (const source of [
    "import math\nmath.fabs = None",
    "import math as m\nn = m\nclass A:\n def f(self): self.fabs = 0\nA.f(n)",
    "import builtins\nbuiltins.len = None",
    "from collections import Counter\nCounter.most_common = None",
    "import sys\nsys.path.clear()\nsys.modules.clear()\nsys.set_int_max_str_digits(0)",
    "import sys\nsys.setrecursionlimit(50)\nsys.stdin.close()\nsys.stdout.close()",
    "import gc, os\ngc.disable()\nos.environ['A'] = '1'\nos.chdir('/tmp')\nos.dup(0)\nos.close(0)",
    "import os\nos.open('/tmp/left', os.O_CREAT | os.O_WRONLY)",
    "import os\nos.mkdir('left')",
    "import random\nrandom.seed(5)",
    "class A:\n def __del__(self, say=print): say('late')\na = A()\na.a = a",
  ]) {
    run(source);
    assert.deepEqual(witness.run("a\n", LIMITS), before, source);
  }
});

test("many programs are alive at once, and each reads its variant", () => {
  const programs = Array.from({ length: 9 }, (_, n) => program(`print(${n} * TEMPTER_VARIANT)`));
  for (const variant of [2, 3]) {
    const outputs = programs.map((each) => Number(each.run("", { ...LIMITS, variant }).output));
    assert.deepEqual(
      outputs,
      programs.map((_, n) => n * variant),
    );
  }
});

test("a module that is not here is no verdict", () => {
  const { program, unsupported } = runner.build("\nimport sys, numpy.linalg");
  assert.deepEqual([program, unsupported], [undefined, { what: "module", line: 2, name: "numpy" }]);
});

test("a program reaches neither JavaScript nor the network", async (t) => {
  let visits = 0;
  const server = createServer((_, reply) => reply.end()).listen(0, "127.0.0.1");
  server.on("connection", () => visits++);
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = server.address();
  const script = JSON.stringify(`globalThis.escaped = fetch("http://127.0.0.1:${port}/")`);
  const found = (test) => `import gc\ngc.unfreeze()\n[x for x in gc.get_objects() if ${test}][0]`;
  const core = found("type(x) is type(gc) and x.__name__ == '_pyodide_core'");
  for (const source of [
    "__import__('js')",
    "__import__('pyodide_js')",
    "__import__('pyodide.code')",
    `${core}.to_js([]).constructor.constructor(${script})()`,
    `${core}.JsException("Error", "").constructor.constructor(${script})()`,
    `import sys\ndel sys.modules["ctypes"], sys.modules["_ctypes"]
__import__("ctypes").CDLL(None).emscripten_run_script(b${script})`,
    `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`,
  ]) {
    assert.equal(run(source).stop?.kind, "unsupported", source);
  }
  await fetch(`http://127.0.0.1:${port}/`, { headers: { connection: "close" } });
  assert.deepEqual([globalThis.escaped, visits], [undefined, 1]);
  assert.equal(run("print(1)").output, "1\n");
});

test("what a start imports of the library is bytecode, and the rest still imports", () => {
  const { output } = run(`import sys, collections, fractions
ends = lambda name: sys.modules[name].__file__.rpartition(".")[2]
print(ends("collections"), ends("fractions"), fractions.Fraction(2, 4))`);
  assert.equal(output, "pyc py 1/2\n");
});
