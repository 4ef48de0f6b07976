// The workbench, in English.

/** @import { Cell } from "../../../pkg/tempter.js" */
import { numberFormats, place } from "../numbers.js";

const { number } = numberFormats("en");

export const words = {
  /** @param {string[]} parts */
  sentences: (parts) => parts.join(" "),

  variables: "Variables",
  previousLine: "Previous line",
  nextLine: "Next line",
  hint: "Click a value to see where it was written, or a line number to run to it.",
  tracing: "Following your variables…",
  untraced: "Variables show here once your program runs on the board.",
  pastTrace: "Variables are followed only at the start of so long a search. Go back to see them.",
  globals: "Globals",
  noValues: "No values yet.",
  onBoard: "On the board",
  /** @param {string} name */
  putOnBoard: (name) => `Show ${name} on the board`,
  /** @param {number} count */
  moreCalls: (count) => `${number(count)} more calls`,
  changed: "Just changed.",
  /** @param {number} line */
  writtenAt: (line) => `Written at line ${line}.`,
  /** @type {(name: string, cell: Cell, value: string) => string} */
  holds: (name, cell, value) => `${name} holds ${value} for ${place(cell)}.`,
  differences: {
    stale: "It is marked, but is not on the path.",
    unmarked: "It is on the path, but is not marked.",
    altered: "That is not what the maze has there.",
  },
  /** @param {string} name */
  legend: (name) => `≠ shows where ${name} differs from the truth.`,

  /** @param {number} line */
  lineLead: (line) => `Line ${line}`,
  /** @param {string} [name] */
  hasRun: (name) => (name ? `has run, in ${name}.` : "has run."),
  /** @param {boolean} outcome */
  truth: (outcome) => `${outcome}`,
  /** @type {(condition: string, outcome: boolean) => string} */
  decided: (condition, outcome) => `${condition} is ${outcome}.`,
  ended: "The program goes no further.",
  traceCut: "The program goes on, but is followed no further.",
  /** @type {(line: number, isCut: boolean) => string} */
  neverRuns: (line, isCut) =>
    `Line ${line} does not run ${isCut ? "in the part that is followed" : "on this maze"}.`,
  /** @param {number} line */
  firstRun: (line) => `Line ${line} has no later run, so this is its first.`,

  inputAndOutput: "Input and output",
  input: "Input",
  placeholder: "Type or paste any input.",
  runOnInput: "Run on this input",
  failingInput: "Failing input",
  sample: "Sample",
  /** @param {number} most */
  tooLong: (most) => `An input may have up to ${number(most)} characters.`,
  running: "Running…",
  failed: "The run did not finish. Try it again.",
  unbuilt: "This source does not compile, or cannot run here. Press Run to see why.",
  outdated: "The source or the input has changed since this run.",
  output: "Output",
  columns: { case: "Case", expected: "Expected", printed: "Yours" },
  /** @param {number} count */
  caseName: (count) => `Case ${count}`,
  nothing: "nothing",
  differs: "differs",
  allRight: "The output is as expected.",
  /** @param {number} count */
  differing: (count) => (count === 1 ? "1 line differs." : `${number(count)} lines differ.`),
  unsettled: "The solver has not settled the cases marked ?.",
  noOutput: "Nothing was printed.",
  /** @param {number} line */
  unread: (line) => `From line ${line} on this is no judge's input, so nothing is expected of it.`,
  /** @param {number} count */
  moreLines: (count) => `${number(count)} more lines are left out.`,
  standardError: "Standard error",
  printedSoFar: "Printed so far on the board's maze",
  nothingYet: "Nothing yet.",
};
