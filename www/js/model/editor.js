// Every change to the maze or to T passes through here, so that all of them can be undone.

/** @import { Entry } from "../../pkg/tempter.js" */
/** @import { Maze } from "./maze.js" */
import { readMazes } from "../../pkg/tempter.js";
import { state, update } from "../store.js";
import { fromRows, sameMaze } from "./maze.js";

/** @typedef {{ maze: Maze, t: number }} Case */

export const MOST_T = 2 ** 32 - 1;
const MOST_UNDOS = 500;
/** Changes of T that follow each other sooner than this are undone together. */
const BURST_MS = 2000;

/** @type {Case[]} */
const past = [];
/** @type {Case[]} */
const future = [];
/** @type {unknown} */
let latestGesture;
let burst = { latest: 0 };

/**
 * @param {Partial<Case>} changes
 * @param {unknown} [gesture] Edits in a row with the same gesture are undone together.
 */
export function edit({ maze = state.maze, t = state.t }, gesture) {
  if (t === state.t && sameMaze(maze, state.maze)) return;
  if (gesture === undefined || gesture !== latestGesture) past.push(current());
  if (past.length > MOST_UNDOS) past.shift();
  future.length = 0;
  show({ maze, t }, gesture);
}

/** @param {number} t */
export function setT(t) {
  if (performance.now() - burst.latest > BURST_MS) burst = { latest: 0 };
  burst.latest = performance.now();
  edit({ t: Math.min(Math.max(t, 0), MOST_T) }, burst);
}

export function undo() {
  shift(past, future);
}

export function redo() {
  shift(future, past);
}

/**
 * Loads the first maze of a text, and lists them all if there are several. A text that cannot be
 * read is kept as `refused`, and the board stays as it was.
 * @param {string} text
 * @param {unknown} [gesture]
 */
export function load(text, gesture) {
  try {
    const entries = readMazes(text);
    if (entries.length === 0) throw { code: "no-maze" };
    loadEntry(entries[0], gesture);
    // Several mazes are a judge input, in which the reader insists on every T.
    const cases = entries.length > 1 ? /** @type {Required<Entry>[]} */ (entries) : state.cases;
    update({ refused: undefined, cases });
  } catch (error) {
    update({ refused: { text, error } });
  }
}

/**
 * @param {Entry} entry
 * @param {unknown} [gesture]
 */
export function loadEntry({ text, t }, gesture) {
  edit({ maze: fromRows(text), t }, gesture);
}

/**
 * @param {Case[]} from
 * @param {Case[]} to
 */
function shift(from, to) {
  const restored = from.pop();
  if (!restored) return;
  to.push(current());
  show(restored);
}

function current() {
  return { maze: state.maze, t: state.t };
}

/**
 * @param {Case} next
 * @param {unknown} [gesture]
 */
function show({ maze, t }, gesture) {
  latestGesture = gesture;
  update({
    // An equal maze keeps its identity, and with it the solver's work.
    maze: sameMaze(maze, state.maze) ? state.maze : maze,
    t,
    refused: undefined,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
  });
}
