// A class, in English.

/** @import { Refusal } from "../../class/model/state.js" */
import { numberFormats, plural } from "../numbers.js";

/** @typedef {typeof words} ClassWords */

const { number } = numberFormats("en");

export const words = {
  columns: { file: "File", verdict: "Verdict", mistake: "Mistake", line: "Line", calls: "Calls" },
  /** @type {(passed: number, done: number, all: number) => string} */
  tally: (passed, done, all) =>
    `${done < all ? `${done} of ${all} done` : plural(all, "file")}, ${passed} passed`,
  progress: "Files done",
  waiting: "Waiting",
  running: "Running…",
  goOn: "Continue",
  saveCsv: "Save as CSV",
  close: "Close the class",
  closed: "The class is closed.",
  replaced: "This class takes the place of the one before.",
  commonest: "Commonest mistakes",
  notKept: "This table will not outlast a reload: the browser's storage is full or blocked.",
  noFiles: "There is no file in that folder.",
  /** @type {Record<"files" | "megabytes", (most: number) => string>} */
  past: {
    files: (most) => `That is too many files: the limit for a class is ${most}.`,
    megabytes: (most) => `That is too large: the limit for a class is ${most} MB, unpacked.`,
  },
  /** @type {Record<Refusal, (mostCharacters: number) => string>} */
  refusals: {
    java: () => "Java cannot run in this page. The command tempter stress can test it.",
    other: () => "It is no source in C, C++ or Python.",
    archive: () => "This archive cannot be opened here. Unpack it first.",
    locked: () => "It needs a password. Unpack it first.",
    unreadable: () => "It is damaged, or cannot be read.",
    "too-long": (most) => `It is too long: the limit is ${number(most)} characters.`,
    empty: () => "It is empty.",
    "broke-off": () => "The run broke off. That is our fault, or memory ran out.",
  },
  /** @param {string} rule */
  lacks: (rule) => `Too slow where the ${rule} rule would cut`,
  /** @param {string} mistake */
  seen: (mistake) => `Seen: ${mistake}`,
  unnamed: "This line must change",
  noLine: "No cause is certain",
  /** @type {Record<string, string>} By the kind of a sighting, a stop or a slip. */
  mistakes: {
    "no-search": "NO without a search",
    "wrong-start": "Wrong starting tile",
    "gives-up": "Turns back though a way is open",
    "skips-way": "Misses a step that works",
    "last-step": "No last step to the door",
    "never-goes": "A direction is missing",
    "stale-mark": "A mark is not taken back",
    "missed-arrival": "An escape does not end in YES",
    "illegal-step": "An illegal step",
    "wrong-second": "The door at the wrong second",
    "false-success": "An escape away from the door",
    misread: "The maze is misread",
    leftover: "Not reset between cases",
    "one-case": "Only one case is read",
    "no-answer": "A case gets no answer",
    "extra-answer": "An answer too many",
    "stray-output": "Output that is no answer",
    "local-copy": "A local in place of a global",
    "shared-rows": "The rows are all one list",
    swallowed: "An except hides an error",
    "dead-parity": "The parity test cuts nothing",
    "wrong-parity": "No parity cut",
    slow: "The search needs a cut",
    "time-limit": "Runs out of time",
    "output-limit": "Prints far too much",
    "bad-index": "An index outside an array",
    "missing-return": "A missing return",
    "endless-recursion": "Calls go too deep",
    "large-locals": "A local array that is too large",
    uninitialised: "A variable without a value",
    "wide-shift": "A shift that is too wide",
    exception: "An exception",
    exit: "An exit status other than 0",
    "division-by-zero": "Division by zero",
    "bad-memory": "An access violation",
    "out-of-memory": "Too much memory",
    abort: "The program aborts",
    "debug-print": "A debugging print",
    "reads-file": "Reads a file",
    "writes-file": "Writes to a file",
    "missing-header": "A missing header",
    "name-clash": "A name that a header has taken",
    refused: "A form that g++ refuses",
    "no-break-space": "A space that is no plain space",
    "mixed-input": "Mixes C's and C++'s input",
    "mixed-output": "Mixes C's and C++'s output",
    "memory-limit": "Too much memory",
  },
};
