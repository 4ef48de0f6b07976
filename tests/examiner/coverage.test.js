// What a pass says of the program's own branches, and of a rule that it lacks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { examine } from "./tools.js";

const budgeted = readFileSync(
  new URL("../cases/programs/wrong/call-budget.cpp", import.meta.url),
  "utf8",
);
const withCut = (cut) => examine(budgeted.replace("++calls > 100000", cut), "main.cpp");

test("a needless guard is not mentioned, and the advice is the first rule that it lacks", async () => {
  const { verdict, untaken, outcome } = await withCut("t > T");
  assert.deepEqual([verdict, untaken, outcome.slowest.rule], ["passed", [], "reach"]);
});

test("a budget that no input uses up is shown with the pass", async () => {
  const { verdict, untaken } = await withCut("++calls > 2000000000");
  assert.deepEqual([verdict, untaken], ["passed", [15]]);
});

test("a reader's test for digits is no special case", async () => {
  assert.deepEqual((await withCut("'0' + t / 99 > '9'")).untaken, []);
});

test("a special case is searched for", async () => {
  const { verdict } = await withCut("n == 6 && m == 6 && sx == 2 && sy == 3 && ex == 5 && ey == 0");
  assert.equal(verdict, "wrong-answer");
});
