// A search that is too long to be traced in full still plays for 10,000 calls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { distance, objection, readCases, same } from "./brute-force.js";
import { examinerOf } from "./tools.js";

const LONG_NO = "5 5 24\n.....\n..S..\n.D...\n.....\n.....\n";
const LATE_YES = "5 5 22\nS....\n.....\n.....\n.D...\n.....\n";

/** The cells that tests/program/classic.* is called on. Only the one in C cuts by distance. */
function calledCells(text, isC) {
  const [puzzle] = readCases(text);
  const cells = [];
  let hasEscaped = false;
  function visit(trail) {
    const [[row, column], left] = [trail.at(-1), puzzle.t + 1 - trail.length];
    cells.push([row, column]);
    hasEscaped ||= left === 0 && same([row, column], puzzle.door);
    if (hasEscaped || left === 0 || (isC && distance([row, column], puzzle.door) > left)) return;
    // biome-ignore format: down, up, right, left
    for (const to of [[row + 1, column], [row - 1, column], [row, column + 1], [row, column - 1]]) {
      if (!objection(puzzle, trail, to) && (isC || !hasEscaped)) visit([...trail, to]);
    }
  }
  visit([puzzle.start]);
  return cells;
}

for (const file of ["classic.c", "classic.py"]) {
  test(`${file} is recorded past the end of its full trace`, async () => {
    const source = readFileSync(new URL(`../program/${file}`, import.meta.url), "utf8");
    const examiner = await examinerOf(source, file);
    const [no, yes] = [LONG_NO, LATE_YES].map((text) => {
      const { recording } = examiner.play(text);
      const cells = calledCells(text, file.endsWith(".c"));
      const recorded = recording.calls.map(({ cell }) => cell);
      assert.deepEqual(recorded, cells.slice(0, 10_000));
      assert.equal(recording.total, cells.length);
      return recording;
    });
    assert.deepEqual([no.cut, yes.cut], [true, false]);
    assert.ok(examiner.inspect(LATE_YES).steps.length < yes.steps.length);
    const path = yes.calls.filter(({ won }) => won);
    assert.deepEqual([path.length, path.at(-1).cell], [23, [3, 1]]);
  });
}
