// What is recorded of a Python program as it runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS, program, run, trace } from "./python-tools.js";

const ofKind = ({ events }, ...kinds) => events.filter(({ kind }) => kinds.includes(kind));

test("coverage has both ways of each operand", () => {
  const built = program(
    "时 = 1\nif 时 > 1 and 时 or not 时 == 2:\n x = [时 or y for y in 'ab' if y < 'b']",
  );
  const { taken } = built.run("", { ...LIMITS, coverage: true });
  const found = built.branches.map(
    ({ line, column }, at) => `${line}:${column} ${taken[2 * at]}${taken[2 * at + 1]}`,
  );
  assert.deepEqual(found.sort(), ["2:14 00", "2:19 10", "2:4 01", "3:12 00", "3:31 11", "3:7 10"]);
});

/** The events of these kinds, as `line name@frame[path]=value`. */
function memory(source, kinds, input = "") {
  const traced = program(source).trace(input, LIMITS);
  assert.equal(traced.stop, undefined);
  return ofKind(traced, ...kinds).map(({ line, variable, frame, path, value, position }) => {
    if (position) return `${line} input ${position}`;
    const place = `${frame === undefined ? "" : `@${frame}`}${path.length ? `[${path}]` : ""}`;
    return `${line} ${traced.variables[variable].name}${place}=${value}`;
  });
}

test("a write shows in all the rows that are one list, and under the outer name", () => {
  const source = `seen = [[False]] * 2
def mark(row, k):
    row[0] = True
    row[0] = True
    return k
k = mark(seen[1], 2**60)
seen[0] = [1]
seen[0][0] = None`;
  assert.deepEqual(memory(source, ["write"]), [
    ...["1 seen[0,0]=0", "1 seen[1,0]=0", `2 k@0=${2n ** 60n}`, "3 seen[0,0]=1", "3 seen[1,0]=1"],
    ...["4 seen[0,0]=1", `6 k=${2n ** 60n}`, "8 seen[0,0]=null"],
  ]);
});

test("sets, queues, objects and an enclosing function's variables are walked", () => {
  const source = `from collections import deque
class Maze:
    def __init__(self): self.seen = set()
def solve():
    maze, found, queue = Maze(), 0, deque([(3, 4)])
    def go():
        nonlocal found
        maze.seen.add(queue.popleft())
        found = (3, 4) in maze.seen
        maze.seen.clear()
    go()
solve()`;
  assert.deepEqual(memory(source, ["write", "read"]).sort(), [
    "10 maze@0[seen,3,4]=null",
    ...["5 found@0=0", "5 queue@0[0,0]=3", "5 queue@0[0,1]=4"],
    ...["8 maze@0[seen,3,4]=1", "8 queue@0[0,0]=null", "8 queue@0[0,1]=null"],
    ...["9 found@0=1", "9 maze@0[seen,3,4]=1"],
  ]);
});

test("reads have their indexes, and input its place", () => {
  const source = "input()\ng = [input()]\ndef at(rows): return rows[0][-1]\nat(g)";
  assert.deepEqual(memory(source, ["read", "input"], "1 2 1\nSD\n0 0 0\n"), [
    "1 input 6",
    "2 input 9",
    "3 g[0,1]=68",
  ]);
});

test("a trace has the calls, lines and prints of a nested function", () => {
  const { events, calls } = trace(`def solve():
    found = False
    def go(cell, left):
        nonlocal found
        if left == 0:
            found = True
            return 7
        go((cell[0] + 1, cell[1]), left - 1)
    go((0, 0), 1)
    print(found)
solve()`);
  const brief = ofKind({ events }, "call", "line", "return", "print").map(
    ({ kind, line, values, value, text }) =>
      kind === "line" ? line : `${kind} ${line} ${JSON.stringify(values ?? text ?? value)}`,
  );
  assert.deepEqual(brief, [
    ...[1, 11, "call 1 []", 2, 3, 9, "call 3 [[0,0],1]", 5, 8],
    ...["call 3 [[1,0],0]", 5, 6, 7, "return 7 7", "return 8 null"],
    ...[10, 'print 10 "True\\n"', "return 10 null"],
  ]);
  assert.deepEqual(calls, { solve: 1, go: 2 });
});

test("a method's call has its own head and no self, and an object is its fields", () => {
  const traced = trace(`import functools, types
class Maze:
    @functools.cache
    def go(self, at, grid):
        self.done = True
Maze().go(lambda: 0, "S")
Maze.go.__wrapped__(Maze(), types.SimpleNamespace(r=1, c=2), [[0]])`);
  const [, call] = ofKind(traced, "call");
  assert.deepEqual([call.line, call.parameters, call.values], [4, ["at", "grid"], [[1, 2], null]]);
});

test("calls that the end of the program unwinds do not return", () => {
  const traced = trace("def f(n):\n if n: f(n - 1)\n exit()\nf(2)");
  assert.deepEqual([ofKind(traced, "call").length, ofKind(traced, "return").length], [3, 0]);
});

test("a trace tells of a crash in the search that `except: break` hides", () => {
  const source = "def f(n):\n f([0][n] + 1)\nwhile True:\n try: f(0)\n except: break";
  assert.equal(run(source).stop, undefined);
  const { stop } = trace(source);
  assert.deepEqual([stop.name, stop.line], ["IndexError", 2]);
});

test("a long trace is cut, whatever the program catches", () => {
  const source = "while True:\n try:\n  while True: pass\n except: pass";
  const { cut, stop, events } = trace(source, { events: 50 });
  assert.deepEqual([cut, stop, events.length], [true, undefined, 50]);
});
