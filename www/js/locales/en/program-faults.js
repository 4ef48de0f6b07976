// What the examiner has seen in a run, in English. `src/examiner/faults/` tells each kind's fields.

/** @import { Illegal, Moment, Overrun, Sighting, Slip, Unsupported } from "../../../pkg/examiner.js" */
/** @import { Exception, Stop } from "../../runner/types.js" */
import { place, plural } from "../numbers.js";
import { exceptions } from "./program-errors.js";

/**
 * `what` and `seen` state facts only. The others are told once their cure has been proved.
 * @typedef {object} Told
 * @property {string} what A clause.
 * @property {string} seen
 * @property {string} [cause] In the place of `what`.
 * @property {string} [remedy] In general words, which leave the edit to the person.
 */

/**
 * A sighting with its moment. Each kind reads only what it has. `towards` is the direction of `to`,
 * by its initial, and `turns` the same for each step of the way.
 * @typedef {Required<Sighting> & Moment
 *   & { t: number, fromDoor: boolean, towards: string, turns: string[] }} Facts
 */
/** @typedef {Overrun & Exception & { endless?: true, loop?: number, hits?: string, status: number, by: number, bits: number, what: string }} StopFacts */

/** @type {Record<string, string>} */
export const DIRECTIONS = { d: "down", u: "up", r: "right", l: "left" };
const MOST_TURNS_NAMED = 3;

/** @param {{ line?: number }} facts */
const it = ({ line }) => (line ? `line ${line}` : "the program");
/** @param {{ line?: number }} facts */
const at = ({ line }) => (line ? ` at line ${line}` : "");
/** @param {Facts} facts */
const goal = ({ fromDoor }) => (fromDoor ? "S" : "the door");
/** @param {Facts} facts */
const now = ({ cell, second, t }) =>
  `At second ${second} the dog is on ${place(cell)}, with ${plural(t - second, "second")} left.`;
/** @param {Facts} f */
const openWay = (f) =>
  f.turns.length > 0 && f.turns.length <= MOST_TURNS_NAMED
    ? `Going ${f.turns.map((turn) => DIRECTIONS[turn]).join(", then ")} reaches ${goal(f)} on time`
    : `The dotted way reaches ${goal(f)} on time`;
/** @param {Overrun} overrun */
const outside = ({ name = "an array", index, size, writes }) =>
  `${writes ? "writes to" : "reads"} ${name} at index ${index}, ${size > 0 ? `where the indexes run from 0 to ${size - 1}` : "while it is empty"}`;
/** @param {string} letter */
const shown = (letter) =>
  ({ "\n": "a line break", "\r": "a line break", " ": "a space" })[letter] ?? `“${letter}”`;

/** @type {Record<Illegal, [what: string, remedy?: string]>} */
const ILLEGAL = {
  "off-board": ["off the board", "Each step must stay inside the maze."],
  wall: ["into a wall", "Each step must keep out of the walls."],
  sunk: ["onto a tile that has sunk", "Every tile of the path must be marked, the first one too."],
  "no-neighbour": ["to a tile that is no neighbour"],
};

/** @type {Record<string, (facts: Facts) => Told>} */
export const sightings = {
  "no-search": (f) => ({
    what: "the program says NO without a search",
    seen: `${openWay(f)}, but ${f.name} is never called.`,
  }),
  "wrong-start": (f) => ({
    what: "the search starts on the wrong tile",
    seen: `It begins on ${place(f.cell)}, which is not ${f.fromDoor ? "D" : "S"}.`,
  }),
  "gives-up": (f) => ({
    what: `the search turns back${at(f)} though a way is open`,
    seen: `${now(f)} ${openWay(f)}, but the search takes no step from here.`,
  }),
  "skips-way": (f) => ({
    what: "the search misses a step that works",
    seen: `${now(f)} ${openWay(f)}, but the search takes only other steps from here.`,
  }),
  "last-step": (f) => ({
    what: `the search does not take the last step to ${goal(f)}`,
    seen: `${now(f)} ${openWay(f)}, but the search turns back${at(f)}.`,
  }),
  "never-goes": (f) => ({
    what: `the search was never seen to go ${DIRECTIONS[f.towards]}`,
    cause: `the search never goes ${DIRECTIONS[f.towards]}`,
    seen: `${now(f)} ${openWay(f)}, but no step in the runs that were traced went ${DIRECTIONS[f.towards]}.`,
    remedy: "A search must try each of the four directions.",
  }),
  "stale-mark": (f) => ({
    what: `${it(f)} meets an old mark`,
    cause: `line ${f.other} marks a tile that is not unmarked`,
    seen: `${now(f)} When ${it(f)} reads “${f.name}” at ${place(f.to)}, it still holds what line ${f.other} wrote on a path that was given up. ${openWay(f)}.`,
    remedy: "What a step has done must be taken back when the search returns from it.",
  }),
  "missed-arrival": (f) => ({
    what: "an escape does not end in YES",
    seen: `The dog stands on ${goal(f)} at second ${f.t}, exactly on time, and the program says NO.`,
    remedy: "An escape must be noticed, and the news must get out of every call.",
  }),
  "illegal-step": (f) => ({
    what: `${it(f)} steps ${ILLEGAL[f.reason][0]}`,
    seen: `The path that it takes for an escape goes from ${place(f.cell)} to ${place(f.to)}.`,
    remedy: ILLEGAL[f.reason][1],
  }),
  "wrong-second": (f) => ({
    what: `${it(f)} accepts ${goal(f)} at the wrong second`,
    seen: `The dog is there at second ${f.second}, but the door opens at second ${f.t} only.`,
    remedy: "An escape needs both the place and the second to be right.",
  }),
  "false-success": (f) => ({
    what: `${it(f)} tells of an escape away from ${goal(f)}`,
    seen: `At second ${f.second} the dog is on ${place(f.cell)}, and the program takes that for an escape.`,
    remedy: "An escape needs both the place and the second to be right.",
  }),
  misread: (f) => ({
    what: "the maze in memory is not that of the input",
    cause: "the maze is misread",
    seen: `Tile ${place(f.to)} is “${f.expected}”, but ${f.text ? `after ${it(f)}, ${f.name} holds ${shown(f.text)} for it` : `${it(f)} puts nothing for it into ${f.name}`}.`,
    remedy: "The input has N rows of M cells, and a line break is no cell.",
  }),
  leftover: (f) => ({
    what: "a case goes wrong only after another",
    cause: `${f.name ?? "something"} is left over from the case before`,
    seen: "The program answers this maze rightly alone, and not after the cases before it.",
    remedy: "Each case must start afresh.",
  }),
  "one-case": (f) => ({
    what: "the program ends after its first answer",
    seen: `Only ${it(f)} reads N, M and T, and it does so once.`,
    remedy: "The judge gives many cases in one input, up to 0 0 0.",
  }),
  "no-answer": () => ({
    what: "a case gets no answer",
    seen: "The program ends with fewer answers than the input has cases.",
    remedy: "Every case needs one line of YES or NO.",
  }),
  "extra-answer": (f) => ({
    what: `${it(f)} prints an answer too many`,
    seen: "The judge wants one line for each case, and none for the closing 0 0 0.",
  }),
  "stray-output": (f) => ({
    what: `${it(f)} prints something that is no answer`,
    seen: `The output has ${f.text.trim() ? `the line “${f.text}”` : "an empty line"}. The judge wants exactly YES or NO, a line for each case.`,
  }),
  "local-copy": (f) => ({
    what: `${it(f)} assigns to a local ${f.name}`,
    seen: `There is another ${f.name} outside the function, which this line does not change.`,
    remedy: "In Python, a name that a function assigns to is its own, unless it says otherwise.",
  }),
  "shared-rows": (f) => ({
    what: `the rows of ${f.name} change together`,
    cause: `the rows of ${f.name} are all one list`,
    seen: `When ${it(f)} assigns to one element, that column changes in several rows.`,
    remedy: "Each row needs a list of its own.",
  }),
  swallowed: (f) => ({
    what: `the except on line ${f.other} hides an error`,
    seen: `It takes the ${f.name} that ${it(f)} raises${f.text ? ` (“${f.text}”)` : ""}.`,
  }),
  "dead-parity": (f) => ({
    what: "time runs out on a maze that parity rules out",
    cause: `the test of parity${at(f)} does not cut this search`,
    seen: `T and the distance from S to D differ in parity, and the search is too slow though ${it(f)} tests a parity.`,
    remedy: "A detour always adds an even number of steps.",
  }),
  "wrong-parity": () => ({
    what: "time runs out on a maze that parity rules out",
    cause: "the search needs a cut",
    seen: "T and the distance from S to D differ in parity, so the answer is NO without any search.",
  }),
  slow: () => ({
    what: "time runs out in the search",
    cause: "the search needs a cut",
    seen: "It is still searching when the judge's second is up.",
  }),
};

/** @type {Record<Stop["kind"], (facts: StopFacts) => Told>} */
export const stops = {
  "time-limit": (f) =>
    f.endless
      ? {
          what: `the loop${at(f)} never ends`,
          seen: "It comes round to a state that it has been in before.",
          remedy: "Each round must bring a loop nearer to its end.",
        }
      : { what: `time runs out${at(f)}`, seen: "The program was still at work." },
  "output-limit": (f) => ({
    what: `${it(f)} prints far too much`,
    seen: "It was stopped while it was still printing. The judge wants one line for each case.",
  }),
  "bad-index": (f) => ({
    what: `${it(f)} goes outside an array`,
    seen: `It ${outside(f)}.${f.loop ? " GCC at -O2 counts on that never happening, and drops the test that ends the loop." : ""}${f.hits ? ` Under GCC that overwrites ${f.hits}, and the program goes wrong.` : ""}`,
    remedy:
      f.loop || f.hits
        ? "A loop over an array must stop at its last index."
        : "An array must have room for the largest maze, with any border and a string's closing zero.",
  }),
  "missing-return": (f) => ({
    what: `${f.name ?? "a function"} ends without return${at(f)}`,
    seen: "It promises a value, but this way through it gives none, and then anything may happen.",
    remedy: "Every way through the function must return a value.",
  }),
  "endless-recursion": (f) => ({
    what: `the calls${f.name ? ` of ${f.name}` : ""} go too deep${at(f)}`,
    seen: "They go deeper and deeper, until the stack overflows.",
  }),
  "large-locals": (f) => ({
    what: `the arrays inside ${f.name} are too large${at(f)}`,
    seen: "They overflow the stack. Make them smaller, or declare them outside any function.",
  }),
  uninitialised: (f) => ({
    what: `${it(f)} reads ${f.name} before it has a value`,
    seen: "With other garbage in that variable, the output is different.",
    remedy: "A local variable holds garbage until it is given a value.",
  }),
  "wide-shift": (f) => ({
    what: `${it(f)} shifts a number of ${f.bits} bits by ${f.by}`,
    seen: `Only a shift by 0 to ${f.bits - 1} has a defined result.`,
    remedy: "A mask needs a bit for every cell of the largest maze.",
  }),
  exception: (f) => ({
    what: `${it(f)} raises ${f.name}`,
    seen: f.code ? exceptions[f.code](f) : "",
  }),
  exit: (f) => ({
    what: `the program exits with status ${f.status}${at(f)}`,
    seen: "A judge takes any status but 0 for a runtime error.",
  }),
  "division-by-zero": (f) => ({
    what: `${it(f)} divides by zero`,
    seen: "The right side of a / or a % is 0.",
  }),
  "bad-memory": (f) => ({
    what: `${it(f)} touches memory that is not its own`,
    seen: "A judge calls that an access violation.",
  }),
  "out-of-memory": (f) => ({
    what: `${it(f)} runs out of memory`,
    seen: "The judge allows 32 MB.",
  }),
  abort: (f) => ({
    what: `the program aborts${at(f)}`,
    seen: "An assertion has failed, or the library has refused something.",
  }),
  unsupported: (f) => ({
    what: `${it(f)} cannot run in this page`,
    seen: `It uses ${unsupported[f.what](f)}.`,
  }),
};

/** @type {Record<string, string>} */
const REFUSED = {
  gets: 'C++ no longer has gets. Read a row with scanf("%s", …) or cin, which every judge takes.',
  "bool++": "C++ no longer allows ++ on a bool. Set it to true.",
  "#define":
    "This macro also changes the headers that come after it. Move it below the last #include.",
  "throw()": "C++ no longer allows throw(…) in the head of a function. Leave it out.",
  "{narrowing}": "A number in the braces does not fit the type that it is for.",
  "{.order}": "The fields in the braces must be named in the order of their struct.",
};

/** @type {Record<string, (slip: Slip) => Told>} */
export const slips = {
  "reads-file": (f) => ({
    what: `${it(f)} reads a file`,
    seen: "The judge has no such file: it gives the cases on standard input.",
  }),
  "writes-file": (f) => ({
    what: `${it(f)} writes to a file`,
    seen: "The judge sees only what is printed on standard output.",
  }),
  "missing-header": (f) => ({
    what: `${it(f)} uses ${f.name ?? "a name"} without its header`,
    seen: "The judge's compiler does not know that name unless its header is included.",
  }),
  "name-clash": (f) => ({
    what: `the name ${f.name}${at(f)} is taken`,
    seen: "A header that the program includes has that name too, so the judge's compiler refuses it.",
  }),
  refused: (f) => ({
    what: `today's g++ refuses ${it(f)}`,
    seen: REFUSED[f.name ?? ""],
  }),
  "no-break-space": (f) => ({
    what: `${it(f)} has a space that is no plain space`,
    seen: "It looks the same, but the judge refuses it. Web pages and Chinese keyboards make such spaces.",
  }),
  "mixed-input": (f) => ({
    what: `${it(f)} mixes C's input with C++'s`,
    seen: "After sync_with_stdio(false), each of them reads ahead and takes what the other needs.",
  }),
  "mixed-output": (f) => ({
    what: `${it(f)} mixes C's output with C++'s`,
    seen: "After sync_with_stdio(false), their lines may come out in another order.",
  }),
  "debug-print": (f) => ({
    what: `${it(f)} prints something that is no answer`,
    seen: "The judge takes only YES and NO. Remove it before you submit, or print to standard error.",
  }),
  "memory-limit": (f) => ({
    what: `the program has used over 32 MB${at(f)}`,
    seen: "That is more memory than the judge allows.",
  }),
};

/** @type {Record<string, (facts: Unsupported) => string>} What the program uses. */
export const unsupported = {
  exceptions: () => "a C++ exception that the library throws, or that nothing catches",
  threads: () => "threads",
  assembly: () => "assembly code or a processor's own instructions",
  "gnu-library": ({ name }) => `${name ? `${name}, ` : ""}a part of GCC's own library`,
  "nested-function": () => "a function inside a function",
  module: ({ name }) => `${name ? `the module ${name}` : "a module"}, which is not here`,
  system: () => "a service of the operating system",
  nesting: () => "deeper nesting than the browser allows",
};

/** @param {Overrun} overrun */
export const overrun = (overrun) => `This ${outside(overrun)}. It did no harm this time.`;
