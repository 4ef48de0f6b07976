// What a press on the board does, whether it comes from a mouse, a finger or a key.

/** @import { Cell } from "../../pkg/tempter.js" */
import { edit } from "../model/editor.js";
import { sameMaze, tileAt, withPiece, withWall } from "../model/maze.js";
import { runToCell } from "../model/player.js";
import { walkTo } from "../model/walk.js";
import { state, update } from "../store.js";

/**
 * @typedef {object} Stroke
 * @property {(cells: Cell[]) => void} over Given the cells passed since the last call, in order.
 * @property {() => void} [lift]
 * @property {() => void} [abandon] Takes the stroke back.
 */

/**
 * @param {Cell} first
 * @returns {Stroke}
 */
export function beginStroke(first) {
  const stroke = strokeFor(first);
  stroke.over([first]);
  return stroke;
}

/**
 * Acts only if the finger lifts where it came down, which leaves a swipe free to scroll.
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function beginTap(cell) {
  let hasLeft = false;
  return {
    over(cells) {
      hasLeft ||= cells.length > 0;
    },
    lift: () => hasLeft || beginStroke(cell).lift?.(),
  };
}

/**
 * @param {Cell} first
 * @returns {Stroke}
 */
function strokeFor(first) {
  const { maze, tool, picking } = state;
  const tile = tileAt(maze, first);
  if (picking) return { over() {}, lift: () => tile !== "X" && runToCell(first) };
  if (tool === "walk") return { over: (cells) => cells.forEach(walkTo) };

  const gesture = Symbol();
  const abandon = () => edit({ maze }, gesture);
  const grabbed = tile === "S" || tile === "D" ? tile : undefined;
  const piece = grabbed ?? { dog: "S", door: "D", wall: undefined }[tool];
  if (!piece) {
    /** @param {Cell[]} cells */
    const painted = (cells) =>
      cells.reduce((next, cell) => withWall(next, cell, tile !== "X"), state.maze);
    return { over: (cells) => edit({ maze: painted(cells) }, gesture), abandon };
  }
  return {
    over(cells) {
      const inside = cells.findLast((cell) => tileAt(maze, cell));
      // From the maze as it was, so that walls that the piece passes over stay.
      if (inside) edit({ maze: withPiece(maze, inside, piece) }, gesture);
    },
    // A piece that is tapped and not dragged is picked up: the next tap places it.
    lift() {
      const isPickedUp = tool === "wall" && sameMaze(maze, state.maze);
      update({ tool: !isPickedUp ? "wall" : piece === "S" ? "dog" : "door" });
    },
    abandon,
  };
}
