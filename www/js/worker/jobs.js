// The work that may take long. Each job is a generator that yields after every short slice, with
// what it has so far or with nothing, and returns its result.

/** @import { Cell, Counts, Entry, Report, Rule, Times, Verdict } from "../../pkg/tempter.js" */
import { checkOutput, Search, Solver, stride } from "../../pkg/tempter.js";

/** @typedef {typeof jobs} Jobs */
/**
 * @template Result
 * @typedef {Generator<Result | undefined, Result>} Job
 */
/** @typedef {{ calls: number, complete: boolean }} Total */

const SLICE_SECONDS = 0.03;
/** Shorter, so that the solver has most of the worker's time. */
const COUNTING_SLICE_MS = 10;
/** Each report makes the page lay out its text again. */
const REPORT_MS = 20 * COUNTING_SLICE_MS;

/** @type {{ text: string, solver: Solver } | undefined} */
let kept;

export const jobs = {
  /**
   * @param {{ text: string, t: number, seconds: number }} input
   * @returns {Job<Verdict>}
   */
  *verdict({ text, t, seconds }) {
    const solver = () => solverFor(text);
    const verdict = yield* decide(solver, t, seconds, isUnknown);
    if (!lacksReason(verdict)) return verdict;
    yield verdict;
    return yield* decide(solver, t, seconds, lacksReason);
  },

  /**
   * @param {{ text: string, seconds: number }} input
   * @returns {Job<Times & { stuck: boolean }>}
   */
  *times({ text, seconds }) {
    for (let spent = SLICE_SECONDS; ; spent += SLICE_SECONDS) {
      const solver = solverFor(text);
      const times = { ...solver.times(SLICE_SECONDS), stuck: solver.isExhausted() };
      if (times.unknown.length === 0 || times.stuck || spent >= seconds) return times;
      yield times;
    }
  },

  /**
   * @param {{ text: string, seconds: number }} input
   * @returns {Job<Counts | null>} Null if the paths cannot be counted.
   */
  *counts({ text, seconds }) {
    for (let spent = 0; spent < seconds; spent += SLICE_SECONDS) {
      try {
        return solverFor(text).count(SLICE_SECONDS);
      } catch (error) {
        const { code } = /** @type {{ code?: string }} */ (error);
        if (code === "too-wide") break;
        if (code !== "out-of-time") throw error;
      }
      yield;
    }
    return null;
  },

  /**
   * Not in slices, so its budget must stay well under the page's patience.
   * @param {{ text: string, walk: Cell[], t: number }} input
   * @returns {Job<Verdict>}
   */
  *advice({ text, walk, t }) {
    yield;
    return solverFor(text).advise(Uint32Array.from(walk.flat()), t, 1.5);
  },

  /**
   * Not in slices either; the checker keeps itself under a second.
   * @param {{ input: string, output: string }} texts
   * @returns {Job<Report>}
   */
  *check({ input, output }) {
    yield;
    return checkOutput(input, output);
  },

  /**
   * Reports the answers that are new since its last report.
   * @param {{ cases: Required<Entry>[], seconds: number }} input
   * @returns {Job<{ from: number, answers: string[] }>}
   */
  *answers({ cases, seconds }) {
    let news = { from: 0, answers: /** @type {string[]} */ ([]) };
    let reported = performance.now();
    for (const [index, { text, t }] of cases.entries()) {
      const solver = new Solver(text);
      try {
        news.answers.push((yield* decide(() => solver, t, seconds, isUnknown)).answer);
      } finally {
        solver.free();
      }
      if (performance.now() - reported > SLICE_SECONDS * 1000) {
        yield news;
        [news, reported] = [{ from: index + 1, answers: [] }, performance.now()];
      }
    }
    return news;
  },

  /**
   * The calls that a whole search makes, for each set of rules.
   * @param {{ text: string, t: number, order: string, sets: Rule[][], seconds: number }} input
   * @returns {Job<Total[]>}
   */
  *totals({ text, t, order, sets, seconds }) {
    const searches = sets.map((rules) => new Search(text, t, { rules, order }));
    const totals = () => searches.map(({ calls, answer }) => ({ calls, complete: !!answer }));
    try {
      let open = searches;
      for (let spent = 0; open.length > 0 && spent < seconds * 1000; spent += COUNTING_SLICE_MS) {
        if (spent > 0) yield spent % REPORT_MS === 0 ? totals() : undefined;
        const end = performance.now() + COUNTING_SLICE_MS;
        do open = open.filter((search) => !stride(search));
        while (open.length > 0 && performance.now() < end);
      }
      return totals();
    } finally {
      for (const search of searches) search.free();
    }
  },
};

/**
 * @param {() => Solver} solver
 * @param {number} t
 * @param {number} seconds
 * @param {(verdict: Verdict) => boolean} needsMore
 * @returns {Generator<undefined, Verdict>}
 */
function* decide(solver, t, seconds, needsMore) {
  for (let spent = SLICE_SECONDS; ; spent += SLICE_SECONDS) {
    const verdict = solver().solve(t, SLICE_SECONDS);
    if (!needsMore(verdict) || solver().isExhausted() || spent >= seconds) return verdict;
    yield;
  }
}

/** @param {Verdict} verdict */
function isUnknown({ answer }) {
  return answer === "UNKNOWN";
}

/**
 * A NO may be proven before its simplest reason is.
 * @param {Verdict} verdict
 */
function lacksReason({ reason }) {
  return reason?.kind === "exhausted";
}

/**
 * One solver serves every question about the maze on the board, so moving T reuses its work.
 * @param {string} text
 */
function solverFor(text) {
  if (kept?.text !== text) {
    kept?.solver.free();
    kept = { text, solver: new Solver(text) };
  }
  return kept.solver;
}
