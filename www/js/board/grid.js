// The board for keyboards and screen readers: a transparent ARIA grid over the canvas.

/** @import { Cell } from "../../pkg/tempter.js" */
/** @import { BoardView } from "./view.js" */
import { fill, h } from "../dom.js";
import { edit } from "../model/editor.js";
import { beside, indexAt, sameCell, tileAt, withPiece, withWall } from "../model/maze.js";
import { runToCell } from "../model/player.js";
import { state, update, watch } from "../store.js";
import { mainScene } from "./scene.js";
import { beginStroke } from "./tools.js";

/** A larger board keeps only the cells near the focus in the DOM. */
const MOST_CELLS = 256;
const NEAR = 4;

/** @param {BoardView} view */
export function createGrid(view) {
  const grid = h("div", { role: "grid", tabindex: 0, onkeydown, onclick });
  /** @type {Cell} */
  let focus = [0, 0];
  /** @type {Map<HTMLElement, Cell>} */
  let cells = new Map();
  let built = "";

  watch(
    ["maze", "words", "walk", "moment", "proof", "verdict", "playing"],
    ({ walk, playing, journey }) => {
      if (!playing && !journey) moveFocus(walk?.at(-1) ?? focus, Boolean(walk));
    },
  );

  /**
   * @param {Cell} cell
   * @param {boolean} [reveal]
   */
  function moveFocus([row, column], reveal = false) {
    const { rows, columns } = state.maze;
    focus = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(column, columns - 1))];
    if (reveal && view.viewport.zoom > 1) {
      view.viewport.reveal(focus);
      view.place();
    }
    build();
    describe();
  }

  function build() {
    const { rows, columns } = state.maze;
    const reach = rows * columns > MOST_CELLS ? NEAR : Infinity;
    const [down, across] = [around(focus[0], reach, rows), around(focus[1], reach, columns)];
    const plan = `${rows} ${columns} ${down} ${across}`;
    if (plan === built) return;
    [built, cells] = [plan, new Map()];
    /** @type {(row: number, column: number) => HTMLElement} */
    const cellElement = (row, column) => {
      const id = `cell-${row}-${column}`;
      const style = `left:${(100 * column) / columns}%;width:${100 / columns}%`;
      const element = h("div", { role: "gridcell", id, style, "aria-colindex": column + 1 });
      cells.set(element, [row, column]);
      return element;
    };
    const rowElement = (/** @type {number} */ row) => {
      const style = `top:${(100 * row) / rows}%;height:${100 / rows}%`;
      const inRow = across.map((column) => cellElement(row, column));
      return h("div", { role: "row", style, "aria-rowindex": row + 1 }, ...inRow);
    };
    fill(grid, ...down.map(rowElement));
    grid.setAttribute("aria-rowcount", `${rows}`);
    grid.setAttribute("aria-colcount", `${columns}`);
  }

  function describe() {
    const { maze, words } = state;
    const { trail } = mainScene(state);
    const seconds = new Map(trail.map((cell, second) => [indexAt(maze, cell), second]));
    for (const [element, cell] of cells) {
      const second = seconds.get(indexAt(maze, cell));
      const label = words.cellLabel(cell, words.tiles[tileAt(maze, cell) ?? "."], second);
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      element.classList.toggle("focus", sameCell(cell, focus));
    }
    grid.setAttribute("aria-label", words.boardLabel);
    grid.setAttribute("aria-activedescendant", `cell-${focus[0]}-${focus[1]}`);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function actionFor({ key, shiftKey }) {
    const { maze, walk } = state;
    // The keys of a walk work anywhere on the page.
    if (walk) return undefined;
    const [row, column] = focus;
    const next = beside(focus, key);
    if (next) {
      return () => {
        // With Shift the focus drags its tile along, as a pointer would.
        if (shiftKey) edit({ maze: withWall(maze, next, tileAt(maze, focus) === "X") }, onkeydown);
        moveFocus(next, true);
      };
    }
    const press = () => beginStroke(focus).lift?.();
    return {
      " ": press,
      enter: press,
      s: () => edit({ maze: withPiece(maze, focus, "S") }),
      d: () => edit({ maze: withPiece(maze, focus, "D") }),
      x: () => edit({ maze: withWall(maze, focus, tileAt(maze, focus) !== "X") }),
      v: () => runToCell(focus),
      escape: () => update({ picking: false, tool: "wall" }),
      home: () => moveFocus([row, 0], true),
      end: () => moveFocus([row, Infinity], true),
      pageup: () => moveFocus([0, column], true),
      pagedown: () => moveFocus([Infinity, column], true),
    }[key.toLowerCase()];
  }

  /**
   * A screen reader clicks a cell without any pointer.
   * @param {MouseEvent} event
   */
  function onclick({ detail, target }) {
    const cell = cells.get(/** @type {HTMLElement} */ (target));
    if (detail > 0 || !cell) return;
    moveFocus(cell);
    beginStroke(cell).lift?.();
  }

  return { grid, moveFocus };
}

/**
 * @param {number} middle
 * @param {number} reach
 * @param {number} length
 */
function around(middle, reach, length) {
  return Array.from({ length }, (_, at) => at).filter((at) => Math.abs(at - middle) <= reach);
}
