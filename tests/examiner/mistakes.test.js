// A sample of `make proof`: everyday mistakes are mended, by the word of a native build.

import assert from "node:assert/strict";
import { test } from "node:test";
import { labelledIn } from "./corpus.js";
import { mend } from "./mending.js";

const everyday = labelledIn("cases/programs/everyday");
/** Each is of another kind. */
const SAMPLE = /^e(02|03|07|09|11|13|14|19|23|26|34|36|37|44|45|51|53|56|58|62|63|83|85|87|90)\./;

for (const { file, source, lines } of everyday) {
  if (!SAMPLE.test(file)) continue;
  test(`${file} is mended on a line that is to blame`, async () => {
    const { findings, falseClaims, isMended } = await mend(source, file);
    assert.deepEqual([isMended, falseClaims], [true, []]);
    assert.ok(lines.includes(findings[0].line), `line ${findings[0].line} is none of ${lines}`);
  });
}

for (const [what, right, wrong] of [
  ["a misspelt name", "in range(n)]", "in rang(n)]"],
  ["a module that is not imported", "import sys\n", ""],
]) {
  test(`${what} is mended`, async () => {
    const { file, source } = everyday.find(({ file }) => file === "e53.py");
    const spoilt = source.replace("sys.exit()", "return True").replace(right, wrong);
    const { findings, isMended } = await mend(spoilt, file);
    assert.deepEqual([findings[0].sighting.stop.name, isMended], ["NameError", true]);
  });
}
