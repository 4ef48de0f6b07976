// The solver in Chromium, on the mazes of tests/cases/large.

/** @import { Open } from "../../scripts/playground.js" */
import { readFileSync } from "node:fs";
import { wasmOf } from "./inside.js";
import { heading, median, ms, row } from "./table.js";

const FOLDER = "tests/cases/large";
/** Of the way from the shortest T to the longest. */
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** @param {Open} open */
export async function solver(open) {
  const wasm = await wasmOf(await open(""));
  /** @type {(text: string, t?: number) => Promise<number>} Without a T, it decides them all. */
  const timed = (text, t) =>
    wasm.evaluate(
      ({ solve, times }, { text, t }) => {
        const began = performance.now();
        const decided = t ? solve(text, t).answer !== "UNKNOWN" : !times(text).unknown.length;
        return decided ? performance.now() - began : Infinity;
      },
      { text, t },
    );

  /** @type {Record<string, number[]>} */
  const { small = [], scattered = [], largest = [] } = {};
  for (const line of readFileSync(`${FOLDER}/expected.tsv`, "utf8").trim().split("\n").slice(1)) {
    const [name, shortest, longest] = line.split("\t");
    const text = readFileSync(`${FOLDER}/${name}.txt`, "utf8");
    const side = text.indexOf("\n");
    if (side <= 16) small.push(await timed(text));
    for (const share of name.startsWith("scatter") ? SHARES : []) {
      const detours = Math.round((share * (Number(longest) - Number(shortest))) / 2);
      const wait = await timed(text, Number(shortest) + 2 * detours);
      scattered.push(wait);
      if (side === 64) largest.push(wait);
    }
  }
  heading("The solver in Chromium", "Work", "Runs", "Median", "Slowest", "Target");
  /** @type {(work: string, waits: number[], target: string) => void} */
  const report = (work, waits, target) =>
    row(work, waits.length, ms(median(waits)), ms(Math.max(...waits)), target);
  report("`times`, up to 16×16", small, "100 ms");
  report("`solve`, scattered walls, T not near the longest", scattered, "median 50 ms");
  report("The same, 64×64 alone", largest, "median 50 ms");
}
