// The card of drawing tools.

/** @import { MazeStyle } from "../../pkg/tempter.js" */
import { randomMaze } from "../../pkg/tempter.js";
import { h, setEnabled } from "../dom.js";
import { edit, redo, undo } from "../model/editor.js";
import { fromRows, MOST_DRAWN, resized, withoutWalls } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import {
  button,
  dropdown,
  iconButton,
  menuButton,
  plainButton,
  pressable,
  say,
} from "./controls.js";

const TOOLS = /** @type {const} */ (["wall", "dog", "door", "walk"]);
/** @type {MazeStyle[]} */
const STYLES = ["scatter", "corridors", "rooms"];
const SIDES = [4, 6, 10, 16, 32, MOST_DRAWN];

/** @param {HTMLElement} root */
export function mountDraw(root) {
  const tools = TOOLS.map((tool) => {
    const choose = button(
      (words) => words.tools[tool],
      () => update({ tool, picking: false }),
    );
    return pressable(choose, ["tool"], () => state.tool === tool);
  });
  const undoButton = iconButton("undo", (words) => words.undo, undo);
  const redoButton = iconButton("redo", (words) => words.redo, redo);
  watch(["canUndo", "canRedo"], ({ canUndo, canRedo }) => {
    setEnabled(undoButton, canUndo);
    setEnabled(redoButton, canRedo);
  });
  const clear = button(
    (words) => words.clear,
    () => edit({ maze: withoutWalls(state.maze) }),
  );
  root.append(
    h(
      "div",
      { class: "heading" },
      h(
        "h2",
        {},
        say((words) => words.draw),
      ),
      undoButton,
      redoButton,
    ),
    h("div", { class: "row even" }, ...tools),
    h("div", { class: "row even" }, sizeMenu(), randomMenu(), clear),
  );
}

function sizeMenu() {
  // Each resize starts from the maze as the menu found it, so that shrinking loses nothing yet.
  let original = state.maze;
  let latest = original;
  /** @type {(rows: number, columns: number) => void} */
  const resize = (rows, columns) => {
    if (state.maze !== latest) original = state.maze;
    edit({ maze: resized(original, rows, columns) }, original);
    latest = state.maze;
  };

  const fields = /** @type {const} */ (["rows", "columns"]).map((side) => {
    const input = h("input", { type: "number", inputmode: "numeric", min: 1, max: MOST_DRAWN });
    const show = () => {
      input.value = `${state.maze[side]}`;
    };
    input.onchange = () => {
      const asked = { ...state.maze, [side]: input.valueAsNumber };
      const { rows, columns } = asked;
      if (input.validity.valid && rows * columns >= 2) resize(rows, columns);
      else update({ notice: { say: (words) => words.badDrawnSize(MOST_DRAWN) } });
      show();
    };
    watch(["maze"], show);
    return h(
      "label",
      {},
      say((words) => words[side]),
      input,
    );
  });
  const squares = SIDES.map((side) =>
    plainButton(`${side} × ${side}`, () => resize(side, side), "item"),
  );

  const opener = h("button", { type: "button" });
  watch(["maze", "words"], ({ maze, words }) => {
    opener.textContent = `${maze.rows} × ${maze.columns}`;
    opener.setAttribute("aria-label", `${words.size} ${opener.textContent}`);
  });
  return dropdown(opener, [
    h("div", { class: "fields" }, ...fields),
    h("div", { class: "squares" }, ...squares),
  ]);
}

function randomMenu() {
  const items = STYLES.map((style) => {
    const generate = () => {
      const rows = randomMaze(style, state.maze.rows, state.maze.columns, Math.random() * 2 ** 32);
      if (rows) edit({ maze: fromRows(rows) });
    };
    return button((words) => words.styles[style], generate, "item");
  });
  return dropdown(
    menuButton((words) => words.random),
    items,
  );
}
