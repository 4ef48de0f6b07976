// The board that people draw on: the view, the grid over it, and the zoom buttons.

import { h } from "../dom.js";
import { state, watch } from "../store.js";
import { iconButton } from "../ui/controls.js";
import { createGrid } from "./grid.js";
import { listenToPointers } from "./pointer.js";
import { mainScene } from "./scene.js";
import { BoardView } from "./view.js";

/** Below this many CSS pixels a cell is hard to hit, and the zoom buttons appear. */
const HARD_TO_HIT = matchMedia("(pointer: coarse)").matches ? 30 : 18;

/** @param {HTMLElement} root */
export function mountBoard(root) {
  const view = new BoardView();
  const { viewport } = view;
  const { grid, moveFocus } = createGrid(view);
  let panning = false;

  /** @param {number} factor */
  const zoomBy = (factor) => () => {
    viewport.zoomBy(factor);
    view.place();
  };
  const pan = iconButton(
    "pan",
    (words) => words.pan,
    () => {
      panning = !panning;
      view.onPlace();
    },
  );
  const zoomedOnly = [
    iconButton("minus", (words) => words.zoomOut, zoomBy(1 / 2)),
    iconButton("fit", (words) => words.zoomFit, zoomBy(0)),
    pan,
  ];
  const zoom = h(
    "div",
    { class: "zoom" },
    iconButton("zoom", (words) => words.zoomIn, zoomBy(2)),
    ...zoomedOnly,
  );

  view.onPlace = () => {
    const { left, top, size, rows, columns, fitted } = viewport;
    const isZoomed = viewport.zoom > 1;
    grid.style.cssText = `left:${left}px;top:${top}px;width:${columns * size}px;height:${rows * size}px`;
    zoom.hidden = !isZoomed && fitted >= HARD_TO_HIT;
    for (const button of zoomedOnly) button.hidden = !isZoomed;
    panning &&= isZoomed;
    pan.setAttribute("aria-pressed", `${panning}`);
    grid.classList.toggle("panning", panning);
  };
  listenToPointers(view, grid, {
    isPanning: () => panning,
    onPress: (cell) => state.walk || moveFocus(cell),
  });
  view.frame.append(grid);
  root.append(h("div", { class: "lane" }, view.frame), zoom);

  watch(["maze"], ({ maze }) => root.style.setProperty("--shape", `${maze.columns / maze.rows}`));
  watch(
    ["maze", "t", "moment", "heat", "proof", "verdict", "walk", "advice", "lesson", "theme"],
    () => view.show(mainScene(state)),
  );
  // These two hand the arrow keys to the board.
  watch(["tool"], ({ tool }) => tool === "walk" && grid.focus());
  watch(["picking"], ({ picking }) => picking && grid.focus());
}
