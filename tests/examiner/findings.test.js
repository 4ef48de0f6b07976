// Findings that are pinned: the line, what was seen, and the first two lines that the change brings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { programsIn } from "./corpus.js";
import { mend } from "./mending.js";

const BLAMED = {
  "cell-in-globals.cpp": [[19, "missed-arrival", "x-=dx[i];y-=dy[i]; now--;"]],
  "clears-a-row-too-many.cpp": [[34, "stop", "for (int i = 0; i < 8; i++)"]],
  "dead-parity-test.c": [[12, "dead-parity", "if ((budget - need) & 1)"]],
  "door-before-bounds.cpp": [
    [8, "illegal-step", "if (r <= high && c <= broad && chart[r][c] == 'D') {"],
  ],
  "flood-before-search.cpp": [[36, "no-search", "int at = line[head];"]],
  "narrow-shift.cpp": [[14, "stop", "ull bit=1LL<<(a*m+b);"]],
  "no-pruning.cpp": [
    [
      10,
      "wrong-parity",
      "if (flag || T - step < 0 || (T - step + x + y + ex + ey) % 2 != 0) return;",
    ],
  ],
  "one-case-only.cpp": [
    [26, "one-case", "while (1) {", "std::cin >> height >> width >> deadline;"],
  ],
  "own-stack-gives-up.c": [
    [29, "last-step", "if (top + 1 + abs(r - to.row) + abs(c - to.col) > limit) continue;"],
  ],
  "shared-rows.py": [
    [29, "shared-rows", "vis = [[False] * m for _ in range(n)]"],
    [5, "wrong-second", "return step == t"],
  ],
  "stale-marks-wrong-variable.cpp": [
    [35, "leftover", "#include <string.h>", "memset(printed, 0, sizeof(printed));"],
  ],
  "swallowed-exception.py": [[20, "swallowed", "g = [list(input().strip()) for _ in range(n)]"]],
};

for (const { file, source } of programsIn("cases/programs/blame")) {
  test(`${file} is mended where its mistake is`, async () => {
    const { findings, falseClaims, isMended } = await mend(source, file);
    const told = findings.map(({ line, sighting, change }) => {
      const added = change.hunks.flatMap(({ before, after }) =>
        after.filter((it) => !before.includes(it)),
      );
      return [line, sighting?.kind, ...added.slice(0, 2).map((it) => it.trim())];
    });
    assert.deepEqual(told, BLAMED[file]);
    assert.deepEqual([isMended, falseClaims], [true, []]);
  });
}
