// A finding in the person's language. What was seen is told as the cause only if its cure was proved.

/** @import { Finding } from "../../../pkg/examiner.js" */
/** @import { Rule } from "../../../pkg/tempter.js" */
/** @import { Words } from "../../locales/index.js" */
/** @import { Examined, Finished } from "./state.js" */
import { sightingWords } from "./sightings.js";

/** @typedef {{ label: string, calls: number }} Tally */
/** @typedef {Examined & Partial<Finished>} Reported Without a `phase` it is a draft. */

/**
 * @typedef {object} Report
 * @property {string} headline
 * @property {string[]} paragraphs
 * @property {string[]} warnings What a judge may refuse, though it passed here.
 * @property {Tally[]} tallies Its calls and others', on the same mazes.
 * @property {string} [quoted] Python's own words on an exception.
 * @property {Rule} [rule] The one that is advised.
 */

/** @typedef {Omit<Partial<Report>, "paragraphs"> & { headline: string, paragraphs: Maybe[] }} Part */
/** @typedef {string | false | undefined} Maybe */

/** @type {(words: Words, examined: Reported) => Report} */
export function reportOf(words, examined) {
  const { outcome, sighting } = examined.finding;
  const stop = sighting?.stop;
  const quoted = stop?.kind === "exception" ? `${stop.name}: ${stop.message}` : undefined;
  const part = partFor(examined.finding)(words, examined);
  const paragraphs = part.paragraphs.flatMap((text) => text || []);
  return {
    quoted,
    tallies: [],
    warnings: outcome ? words.check.warnings(outcome) : [],
    ...part,
    paragraphs,
  };
}

/** @param {Finding} finding */
function partFor({ verdict, outcome, slips }) {
  if (!outcome) return notRun;
  if (verdict === "passed") return pass;
  return slips.length > 0 ? slipped : failure;
}

/** @type {(words: Words, examined: Reported) => Part} */
function notRun({ program }, { finding: { unsupported, line }, order }) {
  if (!unsupported) {
    return { headline: program.doesNotCompile(line, order.language === "python"), paragraphs: [] };
  }
  const what = program.unsupported[unsupported.what](unsupported);
  return { headline: program.cannotRunHere(what, line), paragraphs: [program.noVerdict] };
}

/** @type {(words: Words, examined: Reported) => Part} */
function pass({ program, rules }, { finding: { outcome, comparison, untaken }, baselines }) {
  const rule = outcome?.slowest?.rule;
  const counts = { ...comparison, ...baselines };
  const keys = /** @type {const} */ (["calls", "previous", "origin", "classicCalls", "bestCalls"]);
  const tallies = keys.flatMap((key) => {
    const calls = counts[key];
    return calls === undefined ? [] : { label: program.searches[key], calls };
  });
  return {
    headline: program.passed(outcome?.right ?? 0),
    paragraphs: [
      untaken.length > 0 && program.untaken(untaken),
      comparison && program.compared(comparison, baselines ?? {}),
      rule && program.advice(rules[rule]),
    ],
    tallies,
    rule,
  };
}

/**
 * A slip decides the verdict, and the rest of the program has been tested as if it were mended.
 * @type {(words: Words, examined: Reported) => Part}
 */
function slipped(words, examined) {
  const { program } = words;
  const { verdict, slips, outcome, sighting, change } = examined.finding;
  const { what, seen, remedy } = program.slips[slips[0].kind](slips[0]);
  const isCured = change?.curesSighting && sighting?.slip?.kind === slips[0].kind;
  return {
    headline: program.headline(verdict, what),
    paragraphs: [
      program.join(seen, isCured ? remedy : undefined),
      outcome && program.rest(outcome),
      !sighting?.slip && observation(words, examined.finding),
      certainty(words, examined),
    ],
  };
}

/** @type {(words: Words, examined: Reported) => Part} */
function failure(words, examined) {
  const { program, rules } = words;
  const { finding } = examined;
  const { verdict, line, sighting, change, exhibit, outcome } = finding;
  const rule = outcome?.rule;
  const advice = rule && program.slowWithout(rules[rule]);
  const proof = certainty(words, examined);
  const isCured = change?.curesSighting;
  // A crash needs no proof of where it happened.
  if (sighting && (isCured || (sighting.stop && !change))) {
    const { what, cause = what, seen, indexes, remedy } = sightingWords(words, sighting, exhibit);
    return {
      headline: program.headline(verdict, isCured ? cause : what),
      paragraphs: [
        program.join(seen, indexes),
        advice,
        program.join(isCured ? remedy : undefined, proof),
      ],
      rule,
    };
  }
  // What was seen may have nothing to do with a change elsewhere that leaves it wrong.
  const mayBeApart = change && !change.isEnough && sighting?.line !== line;
  return {
    headline: program.headline(verdict, change && line ? program.mustChange(line) : undefined),
    paragraphs: mayBeApart
      ? [proof, observation(words, finding, program.alsoObserved), advice]
      : [observation(words, finding), advice, proof],
    rule,
  };
}

/** @type {(words: Words, finding: Finding, lead?: (what: string) => string) => Maybe} */
function observation(words, { sighting, exhibit }, lead = words.program.observed) {
  if (!sighting) return undefined;
  const { what, seen, indexes } = sightingWords(words, sighting, exhibit);
  return words.program.join(lead(what), seen, indexes);
}

/**
 * What the proof has come to.
 * @type {(words: Words, examined: Reported) => string | undefined}
 */
function certainty({ program }, { finding: { line, change, exhibit }, phase, isCutShort }) {
  if (change && line) return program.proved(line, change.isEnough);
  if (isCutShort) return program.cutShort;
  if (!phase || line) return undefined;
  return program.noLine(
    Boolean(exhibit?.sighting?.moment),
    Boolean(exhibit?.recording?.steps.length && !exhibit.recording.cut),
  );
}
