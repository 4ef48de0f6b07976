// The lessons in English. Every figure comes from running the lesson's maze.

/** @import { Figures } from "../lessons/lessons.js" */
import { plural } from "./numbers.js";

/** @typedef {typeof words} LessonWords */

/** @param {Figures} figures */
const saving = ({ before, after }) =>
  `The search makes ${plural(before, "call")} without the rule, and ${plural(after, "call")} with it.`;
const list = new Intl.ListFormat("en");

export const words = {
  /** @type {Record<string, (figures: Figures) => string[]>} */
  texts: {
    exactly: ({ t, working }) => [
      `The door is ${working[0]} steps away and opens at second ${t}, yet the answer is NO. The dog cannot wait: it must spend every second on a new tile. Here only T = ${list.format(working.map(String))} work.`,
      "So the shortest path, and breadth-first search with it, cannot settle the question. Remove the walls: the shortest path stays the same, and the answer changes.",
    ],
    backtracking: ({ before }) => [
      "Each step is a call. “return false” does not end the search: it hands control back to the call before, which raises the tile again and tries its next direction.",
      `Watch the dog go down the dead end and come back. The ${before} calls grow in the Tree tab.`,
    ],
    parity: (figures) => [
      `Every step changes colour on the chessboard. The door has the dog's colour, so it is an even number of steps away by any path, and T = ${figures.t} is odd. ${saving(figures)}`,
      "A step changes both the time left and the distance by one, so the test gives the same result all along a path. It cuts at the first call or never: add 1 to T and see.",
    ],
    distance: (figures) => [
      `The search tries down first, away from the door, and keeps going long after it could get back in time. A dog can only reach the diamond within its seconds left. ${saving(figures)}`,
    ],
    door: (figures) => [
      `The very first step lands on the door, which sinks. The classic search does not notice, and tries every walk from there. ${saving(figures)}`,
    ],
    room: (figures) => [
      `Each second uses up a tile, and ${figures.tiles} tiles cannot fill ${figures.t} seconds. The search finds that out by trying every walk. ${saving(figures)}`,
      "Like parity, it cuts at the first call or never.",
    ],
    reach: (figures) => [
      `One step down, and the dog's own trail shuts it away from the door. Pour water from the dog: if the flood misses the door or is too small, stop. ${saving(figures)}`,
    ],
    colours: (figures) => [
      `There are just enough tiles for ${figures.t} seconds. But a path takes light and dark in turn, and one colour runs out first. ${saving(figures)}`,
    ],
    gap: ({ t, working }) => [
      `T = ${t} has the right parity, the door is near enough and there are tiles enough. Still only T = ${list.format(working.map(String))} work.`,
      "A rule can prove a NO, but passing every rule proves nothing. Only a path proves a YES.",
    ],
    getchar: () => [
      `getchar and scanf("%c") read the line break ↵ as a cell, so each row slips one further and the last cells are never read. Read rows with "%s", or cells with " %c". Draw on the board to see it slip.`,
    ],
  },
  /** @type {Record<string, string>} */
  tries: {
    play: "Watch the search",
    walk: "Walk it yourself",
    openDetour: "Remove the walls",
    without: "Run without it",
    withRule: "Show its first cut",
    check: "Check my reader",
  },
  strayed: "The maze or T is no longer the lesson's.",
  restore: "Restore",
  written: "The input",
  read: "What it reads",
};
