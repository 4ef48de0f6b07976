// `make proof`: measures the verdicts and the changes on programs that they were not tuned on.
//
//     node tests/examiner/proof.js [PATTERN OF NAMES] [SEED]

import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { labelledIn, programsIn } from "./corpus.js";
import { mend } from "./mending.js";
import { wrongMutants } from "./mutants.js";
import { judgeNatively } from "./native.js";
import { programs } from "./programs.js";
import { verdictOf } from "./tools.js";

const [pattern = "", seed = randomInt(1, 2 ** 31 - 1)] = process.argv.slice(2);
const chosen = (all) => all.filter(({ name }) => name.match(pattern));
const rows = {};
let faults = 0;

function count(row, target, isMet, miss) {
  rows[row] ??= { met: 0, of: 0, target };
  rows[row].of += 1;
  rows[row].met += Number(isMet);
  if (!isMet) console.log(`${row}: ${miss}`);
}

function commandVerdict({ path }) {
  const { stdout } = spawnSync("target/release/tempter", ["stress", "--json", path]);
  return JSON.parse(stdout).verdict;
}

async function judge(folder, measures) {
  for (const program of chosen(programsIn(folder))) {
    const page = await verdictOf(program.source, program.file);
    for (const [where, verdict] of Object.entries({ page, command: commandVerdict(program) })) {
      for (const [kind, target, isWanted] of measures) {
        count(`${kind}, ${where}`, target, isWanted(verdict), `${program.name} gets ${verdict}`);
      }
    }
  }
}

const seconds = [];

async function mendAll(origin, all) {
  for (const { name, file, source, lines, mistakes } of all) {
    const { findings, falseClaims, isMended, secondsToChange } = await mend(source, file);
    const [{ line, change }] = findings;
    const story = findings.map((it) => `${it.verdict} ${it.sighting?.kind} at ${it.line}`);
    const miss = `${name}: ${story.join(", then ")}`;
    if (mistakes === 1) count(`${origin}, one mistake mended`, 0.9, isMended, miss);
    else count(`${origin}, several mistakes mended`, 0.7, isMended, miss);
    // A change that mends the program shows that its line is to blame, whatever the label says.
    const isToBlame = !line || lines.includes(line) || isMended;
    count(`${origin}, no innocent line`, 1, isToBlame || !change, `${miss}, not ${lines}`);
    count(`${origin}, no false claim`, 1, falseClaims.length === 0, `${name}: ${falseClaims}`);
    if (line)
      count(`${origin}, the labelled line`, 0, lines.includes(line), `${miss}, not ${lines}`);
    if (change) seconds.push(secondsToChange);
  }
}

console.log(`Seed ${seed}`);
const fails = (verdict) => verdict !== "passed" && verdict !== "cannot-run";
await judge("unseen/right", [
  ["right programs not failed", 1, (verdict) => !fails(verdict)],
  ["right programs passed", 0, (verdict) => verdict === "passed"],
]);
await judge("unseen/rare", [["rare mistakes caught", 0.95, fails]]);
await mendAll("unseen", chosen(labelledIn("unseen/everyday")));
// Those that only Visual C++ builds have no native judge.
const originals = chosen(programs.map((it) => ({ ...it, name: `mutants/${it.file}` }))).filter(
  ({ source, file }) => judgeNatively(source, file) === "right",
);
await mendAll(
  "mutants",
  originals.flatMap((it) => wrongMutants(it, Number(seed), [1, 1, 2])),
);

for (const row of Object.values(rows)) faults += Number(row.met < row.target * row.of);
console.table(rows);
const [median, most] = [seconds.sort((a, b) => a - b)[seconds.length >> 1], seconds.at(-1)];
if (most) console.log(`To the change: median ${median.toFixed(1)} s, most ${most.toFixed(1)} s`);
process.exitCode = Number(faults > 0);
