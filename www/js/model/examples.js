// Ready mazes, written as links.

import { update } from "../store.js";
import { edit } from "./editor.js";
import { linkKeys, readLink } from "./link.js";
import { seek } from "./player.js";

/** Its search meets a dead end, is cut, backtracks and succeeds in about ten seconds. */
export const OPENING =
  "maze=S...../..X.../..X.../....X./.XX.X./.XX..D&t=14&rules=parity,distance,door";

export const EXAMPLES = {
  opening: OPENING,
  sampleNo: "maze=S.X./..X./..XD/....&t=5",
  sampleYes: "maze=S.X./..X./...D&t=5",
  slow: "maze=S...../....../....../....../....../.....D&t=48",
  everyTile: `maze=S......./${"......../".repeat(6)}D.......&t=63&rules=all`,
};

/** @param {string} link */
export function openExample(link) {
  const { maze, t, rules, order } = readLink(linkKeys(link));
  // So that the browser's Back returns to the maze before.
  history.pushState(null, "");
  edit({ maze, t });
  update({ rules, order, tool: "wall", proof: false, lesson: undefined });
  seek(0);
}
