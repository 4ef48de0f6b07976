// Right programs pass and wrong ones do not. `make proof` tries many more.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { auditRecording } from "./audit.js";
import { programsIn } from "./corpus.js";
import { programs } from "./programs.js";
import { examine, examinerOf, verdictOf } from "./tools.js";

for (const { name, file, source } of programsIn("cases/programs/right")) {
  test(`${name} passes`, async () => assert.equal(await verdictOf(source, file), "passed"));
}

for (const { name, file, source } of programsIn("cases/programs/wrong")) {
  test(`${name} fails`, async () => {
    assert.doesNotMatch(await verdictOf(source, file), /passed|cannot-run/);
  });
}

for (const program of programs) {
  test(`${program.file} passes, and its search is followed from cell to cell`, async () => {
    const { verdict, exhibit } = await examine(program.source, program.file);
    assert.equal(verdict, "passed");
    if (program.search) assert.equal(exhibit.recording.name, program.search);
    auditRecording(program, exhibit.recording);
  });
}

test("calls are compared only of a program that answers those mazes rightly", async () => {
  const source = readFileSync(new URL("../program/classic.c", import.meta.url), "utf8");
  const compared = async (text) => (await examinerOf(text, "main.c")).compare();
  const { calls, bestCalls, classicCalls } = await compared(source);
  assert.ok(bestCalls < calls && calls < classicCalls);
  assert.equal(await compared(source.replace("k >= t", "k >= t - 1")), undefined);
});
