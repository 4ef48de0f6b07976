// The tree of calls. Each row is one second; a node leads to the moment of its call.

/** @import { Placed } from "./tree-layout.js" */
import { fill, h, svg } from "../dom.js";
import { seek, treeOfCalls } from "../model/player.js";
import { state } from "../store.js";
import { named, say } from "../ui/controls.js";
import { watchReadably } from "../ui/pace.js";
import { layOut } from "./tree-layout.js";

const LEVELS = 36;
const UNFOLDED_NODES = 48;
const touch = matchMedia("(pointer: coarse)").matches;
const [COLUMN, ROW] = touch ? [52, 44] : [50, 31];
const GUTTER = 34;
/** The tree grows with the text on a projector. */
const UNITS_PER_REM = 14;
/** Room that is kept from the start, so that a young tree does not shift as it grows. */
const FEWEST_COLUMNS = 5;

/** @param {HTMLElement} root */
export function mount(root) {
  const picture = named(
    h("div", { class: "picture", role: "group", onkeydown }),
    (words) => words.tabs.tree,
  );
  root.append(
    picture,
    h(
      "p",
      { class: "aside" },
      say((words) => words.tree.legend),
    ),
  );

  watchReadably(["moment", "tab", "words"], ({ tab }) => {
    if (tab !== "tree") return;
    const hadFocus = picture.contains(document.activeElement);
    fill(picture, draw(layOut(treeOfCalls(LEVELS, UNFOLDED_NODES))));
    const current = picture.querySelector(".current");
    const frame = picture.getBoundingClientRect();
    const top = current?.getBoundingClientRect().top ?? frame.top;
    picture.scrollBy(picture.scrollWidth, top - frame.top - frame.height / 2);
    if (hadFocus && current instanceof SVGElement) current.focus({ preventScroll: true });
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const nodes = [.../** @type {NodeListOf<SVGElement>} */ (picture.querySelectorAll(".node"))];
    const at = nodes.indexOf(/** @type {SVGElement} */ (event.target));
    const move = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (move) nodes[at + move]?.focus();
    else if (event.key === "Enter" || event.key === " ")
      nodes[at]?.dispatchEvent(new Event("click"));
    else return;
    event.preventDefault();
  }
}

/** @param {Placed[]} nodes */
function draw(nodes) {
  const { words, moment } = state;
  if (nodes.length === 0) return h("p", {}, words.tree.empty);
  const top = nodes[0].second;
  const columns = Math.max(...nodes.map(({ column }) => column)) + 1;
  const rows = Math.max(...nodes.map(({ second }) => second)) - top + 1;
  const width = Math.max(columns, FEWEST_COLUMNS) * COLUMN + GUTTER;
  const margin = top > 0 ? ROW : 0;
  /** @param {{ column: number, second: number }} node */
  const at = ({ column, second }) => [
    width - GUTTER - (column + 0.5) * COLUMN,
    margin + (second - top + 0.5) * ROW,
  ];

  const edges = nodes.map((node) => {
    const [[x, y], [px, py]] = [at(node), at(node.parent ?? node)];
    return svg("path", {
      class: node.outcome,
      d: `M${px} ${py}C${px} ${y - ROW / 3} ${x} ${py + ROW / 4} ${x} ${y}`,
    });
  });
  const seconds = Array.from({ length: rows }, (_, row) =>
    svg(
      "text",
      { class: "second", x: width - GUTTER / 2, y: margin + (row + 0.5) * ROW },
      `${top + row}`,
    ),
  );
  const above =
    top > 0 &&
    svg("text", { class: "above", x: width - GUTTER, y: ROW / 2 }, words.tree.above(top));
  const current = nodes.findLast(({ second }) => second === Math.max(moment.trail.length - 1, 0));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${margin + rows * ROW}`, style: `width:${width / UNITS_PER_REM}rem` },
    svg("g", { "aria-hidden": true }, ...edges, ...seconds, above),
    ...nodes.map((node) => drawNode(node, at(node), node === current)),
  );
}

/**
 * @param {Placed} node
 * @param {number[]} point
 * @param {boolean} isCurrent
 */
function drawNode(node, [x, y], isCurrent) {
  const { words } = state;
  const { cell, calls, rule, outcome, step } = node;
  const label = words.tree.node(node, rule && words.rules[rule].name);
  const [shape, text] =
    calls > 1
      ? [svg("path", { d: "M-9-11H9L22 11H-22z" }), words.brief(calls)]
      : [
          svg("rect", {
            x: -22,
            y: -10,
            width: 44,
            height: 20,
            rx: rule || outcome === "late" ? 3 : 10,
          }),
          rule
            ? words.rules[rule].tag
            : outcome === "late"
              ? words.tree.late
              : `${cell[0] + 1},${cell[1] + 1}`,
        ];
  return svg(
    "g",
    {
      class: `node ${outcome} ${isCurrent ? "current" : ""}`,
      transform: `translate(${x} ${y})`,
      role: "button",
      tabindex: isCurrent ? 0 : -1,
      onclick: () => seek(step),
    },
    svg("title", {}, label),
    svg("rect", { class: "target", x: -COLUMN / 2, y: -ROW / 2, width: COLUMN, height: ROW }),
    shape,
    svg("text", { y: calls > 1 ? 3 : 0 }, text),
  );
}
