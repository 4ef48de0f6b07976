// Finds by experiment whether a run owes its output to luck: to garbage that happened to suit it,
// to a file that a judge does not have, or to padding after an array. A program that meets none of
// these is run only once.

import { USUAL_GARBAGE } from "./probe-garbage.js";

/** @import { Stop, Trace } from "../types.js" */
/** @import { Legend } from "./instrument.js" */
/** @import { Luck, Outcome } from "./process.js" */

/** With the usual garbage, they make every number negative, zero and positive, and a `bool` both. */
const OTHER_GARBAGE = [0x00, 0x5b];

/**
 * @param {(luck: Luck, isTraced: boolean) => Outcome} execute
 * @param {Legend} legend
 * @returns {Trace}
 */
export function runWithoutLuck(execute, legend) {
  let hasFiles = false;
  let outcome = execute({}, true);
  // A program that can do without its file goes on to the standard input.
  if (outcome.missedFile && !outcome.hasRead) {
    const mended = execute({ hasFiles: true }, true);
    if (mended.hasRead) [hasFiles, outcome] = [true, mended];
  }
  const { trace, garbageUses, spill } = outcome;
  if (trace.cut) return trace;
  /** @type {(other: Trace, stop: Stop) => Trace} */
  const ended = (other, stop) => ({
    ...trace,
    output: commonLines(trace.output, other.output),
    stop,
  });
  if (spill) {
    const packed = execute({ hasFiles, isPacked: true }, false).trace;
    if (differ(trace, packed)) return ended(packed, { kind: "bad-index", ...spill });
  }
  if (garbageUses.length === 0) return trace;

  /** @type {(garbage: Luck["garbage"]) => Trace} */
  const runWith = (garbage) => execute({ hasFiles, garbage }, false).trace;
  for (const byte of OTHER_GARBAGE) {
    const other = runWith(() => byte);
    if (!differ(trace, other)) continue;
    /** @param {number} suspect */
    const matters = (suspect) =>
      differ(
        trace,
        runWith((source) => (source === suspect ? byte : USUAL_GARBAGE)),
      );
    const { source: _, ...stop } = culpritAmong(garbageUses, legend, matters);
    return ended(other, stop);
  }
  return trace;
}

/**
 * The first use of the garbage that changes the output by itself.
 * @param {Outcome["garbageUses"]} uses
 * @param {Legend} legend
 * @param {(source: number) => boolean} matters
 * @returns {Stop & {source?: number}}
 */
function culpritAmong(uses, legend, matters) {
  /** @param {Outcome["garbageUses"][number]} use */
  const sourcesOf = (use) =>
    use.kind === "uninitialised"
      ? legend.garbage.flatMap(({ name }, source) =>
          name === use.name?.split(/\W/)[0] ? [source] : [],
        )
      : [use.source ?? 0];
  const keys = uses.map((use) => `${sourcesOf(use)}`);
  const suspects = uses.filter((_, at) => keys.indexOf(keys[at]) === at);
  if (suspects.length === 1) return uses[0];
  // Garbage that came by way of a pointer or the heap has no source of its name.
  return (
    suspects.find((use) => sourcesOf(use).some(matters)) ??
    suspects.find((use) => sourcesOf(use).length === 0) ??
    uses[0]
  );
}

/**
 * Garbage may cost a few more steps, so a run that was cut short is not held against a slow one.
 * @type {(a: Trace, b: Trace) => boolean}
 */
function differ(a, b) {
  const isCutShort = [a, b].some(({ stop }) => stop?.kind === "time-limit");
  if (!isCutShort) return a.output !== b.output || a.stop?.kind !== b.stop?.kind;
  const agree = a.output.startsWith(b.output) || b.output.startsWith(a.output);
  return !agree || Math.max(a.seconds, b.seconds) > 2 * Math.min(a.seconds, b.seconds);
}

/** @type {(a: string, b: string) => string} */
function commonLines(a, b) {
  let end = 0;
  while (end < a.length && a[end] === b[end]) end++;
  return a.slice(0, a.slice(0, end).lastIndexOf("\n") + 1);
}
