// The part of the board that a search never changes: floor and walls.

/** @import { Cell } from "../../pkg/tempter.js" */
/** @import { Maze } from "../model/maze.js" */
/** @import { Brush } from "./brush.js" */
import { cellAt, isDark, tileAt } from "../model/maze.js";

/** The tray's rim around the cells, in CSS pixels. */
export const RIM = 5;

/**
 * @param {Brush} brush
 * @param {Maze} maze
 */
export function paintGround(brush, maze) {
  const { context, palette, density } = brush;
  const [x, y, width, height] = brush.box([0, 0], 0, [maze.rows - 1, maze.columns - 1]);
  const rim = (RIM - 1) * density;
  context.fillStyle = palette.tray;
  context.beginPath();
  const radius = rim + Math.min(brush.size * 0.11, 12 * density);
  context.roundRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim, radius);
  context.fill();

  for (let index = 0; index < maze.cells.length; index++) {
    const cell = cellAt(maze, index);
    if (maze.cells[index] !== "X") brush.tile(palette[isDark(cell) ? "floor-dark" : "floor"], cell);
    else if (brush.isRounded) paintJoinedWall(brush, maze, cell);
    else brush.tile(palette.wall, cell);
  }
}

/**
 * Reaches over to the walls to the right and below, so that neighbours read as one wall.
 * @param {Brush} brush
 * @param {Maze} maze
 * @param {Cell} cell
 */
function paintJoinedWall(brush, maze, cell) {
  const [row, column] = cell;
  /** @type {Cell[]} */
  const around = [
    [row, column + 1],
    [row + 1, column],
    [row + 1, column + 1],
  ];
  const [right, below, both] = around.map((other) => tileAt(maze, other) === "X");
  const corners = right && below && both ? [around[2]] : [right && around[0], below && around[1]];
  for (const last of [cell, ...corners]) {
    if (last) brush.tile(brush.palette.wall, cell, undefined, last);
  }
}
