// What a board shows, chosen from the state. Painting knows nothing else.

/** @import { Cell, Moment } from "../../pkg/tempter.js" */
/** @import { Maze } from "../model/maze.js" */
/** @import { State } from "../store.js" */
import { tileAt } from "../model/maze.js";

/**
 * @typedef {object} Scene
 * @property {Maze} maze
 * @property {number} t
 * @property {Cell[]} trail The sunk tiles, with the dog on the last. If none, it is on S.
 * @property {"stuck" | "won"} [mood]
 * @property {Cell[]} [hatched] The evidence of a cut, or of a NO.
 * @property {boolean} [counted] Whether the point of the hatched cells is how many they are.
 * @property {boolean} [chequered] Whether the point is the chessboard.
 * @property {Float64Array} [heat]
 * @property {Cell} [hint]
 */

/** Each names a rule with its lesson, a reason for a NO, or both. */
const COUNTED = ["room", "colours", "too-few-tiles"];
const CHEQUERED = ["parity", "colours"];

/**
 * @param {State} state
 * @returns {Scene}
 */
export function mainScene({ maze, t, proof, verdict, walk, advice, moment, heat, lesson }) {
  if (proof && verdict?.path) return { maze, t, trail: verdict.path, mood: "won" };
  if (proof && verdict?.reason) {
    const { cells, kind } = verdict.reason;
    return { maze, t, trail: [], hatched: cells, ...emphasis(kind) };
  }
  if (!walk) return { ...emphasis(lesson), ...searchScene(maze, t, moment), heat };

  const onDoor = tileAt(maze, walk[walk.length - 1]) === "D";
  const onTime = walk.length === t + 1;
  const lost = onDoor || onTime || advice?.verdict?.answer === "NO";
  return {
    maze,
    t,
    trail: walk,
    mood: onDoor && onTime ? "won" : lost ? "stuck" : undefined,
    hatched: advice?.verdict?.reason?.cells,
    hint: advice?.hint ? advice.verdict?.path?.[walk.length] : undefined,
  };
}

/**
 * @param {Maze} maze
 * @param {number} t
 * @param {Moment} moment
 * @returns {Scene}
 */
export function searchScene(maze, t, moment) {
  const { event, trail, evidence } = moment;
  const stuck = ["cut", "late", "exhausted"].includes(event) || isDeadEnd(moment);
  return {
    maze,
    t,
    trail,
    mood: event === "arrived" ? "won" : stuck ? "stuck" : undefined,
    hatched: evidence?.cells,
    ...(evidence && emphasis(evidence.rule)),
  };
}

/** @param {string} [topic] */
export function emphasis(topic = "") {
  return { counted: COUNTED.includes(topic), chequered: CHEQUERED.includes(topic) };
}

/** @param {Moment} moment */
export function isDeadEnd({ event, stack }) {
  return event === "called" && !stack[0].tries.includes("waiting");
}
