// "Walk it": the person steers the dog, and may ask the solver how things stand.

/** @import { Cell } from "../../pkg/tempter.js" */
import { state, update, watch } from "../store.js";
import { Lane } from "./jobs.js";
import { find, sameCell, tileAt, toRows } from "./maze.js";
import { pause } from "./player.js";

const lane = new Lane();

export function startWalk() {
  watch(["tool", "maze", "t"], ({ tool, maze, playing, journey }) => {
    if (tool === "walk" && (playing || journey)) pause();
    show(tool === "walk" ? [find(maze, "S")] : undefined);
  });
}

/**
 * Steps onto a free neighbour, or takes back the latest step if the cell is where it came from.
 * @param {Cell} cell
 */
export function walkTo(cell) {
  const { walk, maze, t } = state;
  if (!walk) return;
  if (sameCell(cell, walk.at(-2))) return takeBack();
  const dog = walk[walk.length - 1];
  const isOver = walk.length > t || tileAt(maze, dog) === "D";
  const isBeside = Math.abs(cell[0] - dog[0]) + Math.abs(cell[1] - dog[1]) === 1;
  const isFree =
    /[.D]/.test(tileAt(maze, cell) ?? "") && !walk.some((sunk) => sameCell(sunk, cell));
  if (!isOver && isBeside && isFree) show([...walk, cell]);
}

export function takeBack() {
  if (state.walk && state.walk.length > 1) show(state.walk.slice(0, -1));
}

/** @param {boolean} hint Whether to show the next step as well. */
export function askAdvice(hint) {
  const { walk, maze, t } = state;
  if (!walk) return;
  update({ advice: { hint } });
  lane.start("advice", { text: toRows(maze), walk, t }, (verdict) =>
    update({ advice: { hint, verdict } }),
  );
}

/** @param {Cell[] | undefined} walk */
function show(walk) {
  lane.cancel();
  update({ walk, advice: undefined, proof: state.proof && !walk });
}
