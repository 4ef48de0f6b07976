// The page's words in English. Their shape is the type that every other language must have.

/** @import { Cell, Extent, Reason, TreeNode } from "../../pkg/tempter.js" */
import { faults, reasons, rules } from "./en-puzzle.js";
import { numberFormats, plural } from "./numbers.js";

/** @typedef {typeof words} Words */
/** @typedef {Record<string, string>} Labels */

const { number, brief, percent } = numberFormats("en");
/** @param {number} calls */
const callCount = (calls) => plural(calls, "call");
/** @param {Cell} cell */
const place = ([row, column]) => `(${row + 1}, ${column + 1})`;

export const words = {
  language: /** @type {"en" | "zh"} */ ("en"),
  tag: "en",
  otherLanguage: "中文",
  number,
  brief,

  sentence: "Reach the door at exactly second T. Every tile sinks behind you. ",
  storyLink: "The story",
  story: [
    [
      "The story",
      "A dog finds a bone in an old maze. The moment it picks the bone up, the floor begins to give way. There is one door, and it opens for an instant, at second T.",
      "Each second the dog must step up, down, left or right. The tile that it leaves sinks, so it can neither wait nor turn back. Can it stand at the door at exactly the right second?",
    ],
    [
      "On the judge: HDU 1010, ZOJ 2110",
      "Each case is a line N M T and then N rows of M cells: S is the dog, D the door, X a wall and a dot is floor. The line 0 0 0 ends the input. Print YES or NO for each case.",
      "N and M run from 2 to 6, and T from 1 to 49. A program has 1 second and 32 MB. Trying every path is too slow for that, which is why this is many people's first lesson in pruning.",
    ],
  ],
  switchTheme: "Switch between light and dark",
  examplesMenu: "Examples",
  mazesHeading: "Mazes",
  lessonsHeading: "Lessons",
  /** @type {Labels} */
  examples: {
    opening: "A first maze",
    sampleNo: "The judge's sample 1",
    sampleYes: "The judge's sample 2",
    slow: "Millions of calls",
    everyTile: "Every tile of a chessboard",
  },
  /** @type {Labels} */
  lessons: {
    exactly: "Exactly T, not within T",
    backtracking: "Backtracking",
    parity: "Parity",
    distance: "Distance",
    door: "The door, too early",
    room: "Room",
    reach: "Reach",
    colours: "Colours",
    gap: "Every test passes, and yet…",
    getchar: "The line break as a cell",
  },
  /** @type {(rule: string) => string} */
  neverCuts: (rule) => `${rule} never cuts here.`,
  previousLesson: "Previous lesson",
  nextLesson: "Next lesson",
  share: {
    menu: "Share",
    link: "Copy link",
    moment: "Copy link to this moment",
    embed: "Copy code to embed",
    png: "Save the board as PNG",
    gif: "Save the search as GIF",
    makingGif: "Making the GIF…",
  },
  fullPage: "Open the full page ↗",

  doorOpensAt: "Door opens at",
  earlier: "One second earlier",
  later: "One second later",
  explainVerdict: "Explain the answer",
  timesLabel: "The times that work",
  shortest: "The shortest T that works",
  longest: "The longest T known to work",
  /** @type {(t: number, kind: "yes" | "no" | "open" | "waiting") => string} */
  timeIs: (t, kind) =>
    `${t}${{ yes: " works", no: " does not work", open: " is still open", waiting: "" }[kind]}`,
  countsTitle: "Paths for each T",
  counting: "Counting…",
  cannotCount: "This maze is too wide to count its paths. More walls make it narrower.",
  noPaths: "No path leads to the door.",
  logScale: "log scale",
  /** @type {(t: number, paths: bigint) => string} */
  pathsAt: (t, paths) => `T = ${t}: ${plural(paths, "path")}`,
  /** @type {(paths: bigint) => string} */
  pathsInAll: (paths) => `${number(paths)} in all`,

  thinking: "Thinking…",
  yes: "The dog can make it. Press Play to watch the search find out how.",
  yesButEndless: "The dog can make it, but with these rules the search may never find out how.",
  /** @type {(t: number) => string} */
  onePath: (t) => `One path of exactly ${plural(t, "second")}.`,
  undecided: "The solver has found neither a path nor a proof that there is none.",
  beyondSolver: "This T is beyond the solver: the maze is too wide to settle it.",
  /** @type {(reason: Reason) => string} */
  reason: reasons,
  /** @type {Labels} */
  offers: {
    show: "Show a path",
    hide: "Hide",
    think: "Think longer",
    stop: "Stop",
    cancel: "Cancel",
    takeBack: "Take back",
    ask: "Still possible?",
    hint: "Hint",
  },
  showWhy: "Show why",
  place: { dog: "Pick a cell for the dog.", door: "Pick a cell for the door." },
  pickCell: "Pick a cell. The search runs until the dog next steps on it.",
  tooFastToSee: "Too fast to follow. The heat shows where the time goes.",
  /** @type {(most: number) => string} */
  visits: (most) => `${brief(most)} visits`,
  /** @type {(calls: number, ofSearch: number, ofJump: number) => string} */
  travelling: (calls, ofSearch, ofJump) =>
    `Running: ${brief(calls)} calls so far, ${ofJump ? `${percent(ofJump)} of the way there` : `${percent(ofSearch)} of the search`}.`,
  /** @type {(progress: number) => string} */
  endless: (progress) => `Too long to finish: ${percent(progress)} done. More rules may help.`,

  /** @type {Labels} */
  directions: { d: "down", u: "up", r: "right", l: "left" },
  steps: {
    /** @type {(second: number) => string} */
    second: (second) => `Second ${second}.`,
    first: "The first call is on S, which is marked at once.",
    /** @type {(direction: string, cell: Cell) => string} */
    moved: (direction, cell) => `The dog steps ${direction} to ${place(cell)}.`,
    earlyDoor: "On the door too early. It sinks, and this search walks on regardless.",
    deadEndLead: "Dead end.",
    /** @type {(cell: Cell) => string} */
    deadEnd: (cell) => `No neighbour of ${place(cell)} is free, so this call fails.`,
    lateLead: "Too late.",
    /** @type {(second: number, t: number) => string} */
    late: (second, t) => `It is second ${second}, and the door opened at ${t}.`,
    /** @type {(rule: string) => string} */
    cutBy: (rule) => `Cut by ${rule}.`,
    returnedLead: "Backtrack.",
    /** @type {(cell: Cell, next?: string) => string} */
    returned: (cell, next) =>
      `The tile rises again. The call on ${place(cell)} ${next ? `tries ${next} next` : "has no direction left"}.`,
    arrivedLead: "Out!",
    /** @type {(t: number, calls: number) => string} */
    arrived: (t, calls) => `On the door at exactly second ${t}, after ${callCount(calls)}.`,
    exhaustedLead: "No way.",
    /** @type {(calls: number) => string} */
    exhausted: (calls) => `The first call has returned false, after ${callCount(calls)}.`,
  },
  walking: {
    how: "Steer with the arrow keys, or tap a tile beside the dog.",
    /** @type {(seconds: number) => string} */
    left: (seconds) => `${plural(seconds, "second")} to go.`,
    won: "On the door at exactly the right second. Well walked!",
    early: "Too early: the door is shut, and now it sinks.",
    late: "The door opens, and the dog is not there.",
    possible: "The door can still be reached on time.",
    lost: "Not from here.",
    unsure: "The solver cannot tell from here.",
    /** @type {(direction: string) => string} */
    go: (direction) => `Go ${direction}.`,
  },

  boardLabel: "The maze. Arrow keys move, Space draws, S places the dog and D the door.",
  /** @type {Labels} */
  tiles: { ".": "floor", X: "wall", S: "start", D: "door" },
  /** @type {(cell: Cell, tile: string, second?: number) => string} */
  cellLabel: ([row, column], tile, second) =>
    `Row ${row + 1}, column ${column + 1}: ${tile}${second === undefined ? "" : `, sunk at second ${second}`}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show the whole maze",
  pan: "Drag to move the view",

  draw: "Draw",
  tools: { wall: "Wall", dog: "Dog", door: "Door", walk: "Walk it" },
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  size: "Size",
  rows: "Rows",
  columns: "Columns",
  /** @type {(most: number) => string} */
  badDrawnSize: (most) => `A drawn maze runs from 1 × 2 to ${most} × ${most}.`,
  random: "Random",
  styles: { scatter: "Scattered walls", corridors: "Corridors", rooms: "Rooms" },

  rulesHeading: "Pruning rules",
  rules,
  presets: { none: "None", classic: "Classic", all: "All" },
  order: "Order of directions",
  /** @type {(cuts: number) => string} */
  cuts: (cuts) => `${brief(cuts)} ${cuts === 1 ? "cut" : "cuts"}`,
  withTheseRules: "With these rules: ",
  withNoRules: "With none: ",
  /** @type {(total: { calls: number, complete: boolean }) => string} */
  total: ({ calls, complete }) => (complete ? callCount(calls) : `more than ${brief(calls)}`),

  restart: "Restart",
  back: "Back",
  play: "Play",
  pause: "Pause",
  step: "Step",
  nextCut: "Next cut",
  finishCall: "Finish call",
  finishCallHint: "Step over: run until the current call returns",
  runToCell: "Run to cell",
  end: "Jump to the end",
  moreControls: "More controls",
  scrubber: "Moment in the search",
  /** @type {(call: number, extent: Extent) => string} */
  position: (call, { calls, complete }) =>
    complete
      ? `call ${number(call)} of ${number(calls)}`
      : `call ${number(call)} of ${brief(calls)}+`,
  speed: "Speed",
  /** @type {(speed: number) => string} */
  speedOf: (speed) =>
    speed === Infinity ? "Top speed" : `${brief(speed)} ${speed === 1 ? "step" : "steps"}/s`,
  shortcuts: "Keyboard shortcuts",
  keys: {
    play: "Play or pause",
    step: "Step",
    back: "Back",
    nextCut: "Next cut",
    finishCall: "Step over: finish this call",
    runToCell: "Run to a cell",
    restart: "Restart",
    end: "Jump to the end",
    faster: "Faster",
    slower: "Slower",
    later: "T + 1",
    earlier: "T − 1",
  },
  onTheBoard: "On the board",
  editingKeys: [
    ["Move, or steer the dog", "←", "↑", "→", "↓"],
    ["To an edge", "Home", "End", "PgUp", "PgDn"],
    ["Use the tool", "Space"],
    ["Back to drawing walls", "Esc"],
    ["Drag a wall or floor along", "Shift", "→"],
    ["Wall, dog, door", "X", "S", "D"],
    ["Take a step back", "Backspace"],
    ["Undo", "Ctrl", "Z"],
    ["Redo", "Ctrl", "Y"],
  ],

  tabs: { code: "Code", tree: "Tree", race: "Race", text: "Text", check: "Check my program" },
  copyProgram: "Copy as a full program",
  callStack: "Call stack",
  emptyStack: "No call is running.",
  /** @type {(calls: number) => string} */
  moreCalls: (calls) => `and ${number(calls)} more`,
  /** @type {Labels} */
  callEndings: { cut: "cut", late: "too late", arrived: "true" },
  tries: { blocked: "not taken", waiting: "to try", running: "being tried", failed: "failed" },
  tree: {
    empty: "The tree of calls grows here as the search runs.",
    legend:
      "Each row is a second. A wedge is a finished branch, with its number of calls. Choose any node to go to that moment.",
    late: "late",
    /** @type {(seconds: number) => string} */
    above: (seconds) => `${plural(seconds, "earlier second")} ↑`,
    /** @type {(node: TreeNode, rule?: string) => string} */
    node: ({ cell, second, calls, outcome }, rule) =>
      `${place(cell)} at second ${second}: ${
        {
          running: "running",
          won: "on the path",
          late: "too late",
          cut: `cut by ${rule}`,
          failed: `failed after ${callCount(calls)}`,
        }[outcome]
      }`,
  },
  race: {
    rival: "Rules for B",
    noRules: "No rules",
    allRules: "All rules",
    /** @type {(calls: number, ended: boolean) => string} */
    standing: (calls, ended) => `${callCount(calls)}${ended ? " · done" : ""}`,
    firstDifference: "First difference",
    how: "A has your rules. Both run on one clock.",
    /** @type {(call: number, side: string, rule: string) => string} */
    differ: (call, side, rule) =>
      `At call ${number(call)}, ${side} cuts by ${rule} and the other goes on.`,
    neverDiffer: "On this maze the two make the very same calls.",
    ladder: "Calls as each rule is added (log scale)",
  },
  text: {
    label: "The maze as text",
    open: "Open a file",
    save: "Save",
    help: "Paste a maze or a whole judge input anywhere on the page, or drop a file on it.",
    boardKept: "The board is unchanged.",
    /** @type {(cases: number, answered: number) => string} */
    cases: (cases, answered) =>
      `${answered < cases ? `${number(answered)} of ` : ""}${plural(cases, "case")}`,
    copyOutput: "Copy expected output",
    moreCases: "Show more",
  },

  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The browser keeps its clipboard to itself. Copy this:",
  close: "Close",
  /** @type {(error: any) => string} */
  fault: faults,
  damagedLink: "This link is damaged or was cut short, so here is the opening maze.",
  unreadableFile: "This file could not be read.",
  partFailed: "A part of the page could not be loaded. Check the connection and reload.",
  workerFailed: "The solver keeps stopping. Reload the page; the link holds your maze.",
};
