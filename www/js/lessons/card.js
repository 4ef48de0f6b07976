// The card that shows one lesson, beside the board and in nobody's way.

/** @import { Maze } from "../model/maze.js" */
/** @import { Figures } from "./lessons.js" */
import { byId, fill, h, reveal, setEnabled, setText } from "../dom.js";
import { words as en } from "../locales/en-lessons.js";
import { words as zh } from "../locales/zh-lessons.js";
import { openExample } from "../model/examples.js";
import { toRows } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import { iconButton, plainButton } from "../ui/controls.js";
import { LESSONS, measure, misread } from "./lessons.js";

const NAMES = Object.keys(LESSONS);
/** @type {{ root: HTMLElement, name: string, figures: Figures } | undefined} */
let shown;

const title = h("h2", { class: "title", tabindex: -1 });
const body = h("div");
const comparison = h("div", { class: "misread" });
const previous = iconButton(
  "previous",
  (words) => words.previousLesson,
  () => turn(-1),
);
const next = iconButton(
  "next",
  (words) => words.nextLesson,
  () => turn(1),
);
const close = iconButton(
  "close",
  (words) => words.close,
  () => shown && showLesson(shown.root),
);

watch(["words"], render);
watch(["maze", "words"], ({ maze }) => shown?.name === "getchar" && compare(maze));

/**
 * @param {HTMLElement} root
 * @param {string} [name] Without one, the card closes.
 */
export function showLesson(root, name) {
  if (!root.hasChildNodes())
    root.append(h("div", { class: "heading" }, title, previous, next, close), body);
  root.hidden = !name;
  shown = undefined;
  if (!name) return;
  const lesson = LESSONS[name];
  openExample(lesson.link);
  update({ tab: lesson.tab ?? "code" });
  shown = { root, name, figures: measure(lesson) };
  render();
  if (!root.contains(document.activeElement)) title.focus();
  reveal(root);
}

/** @param {number} by */
function turn(by) {
  if (shown) showLesson(shown.root, NAMES[NAMES.indexOf(shown.name) + by]);
}

function render() {
  if (!shown) return;
  const { name, figures } = shown;
  const { texts, tries } = { en, zh }[state.words.language];
  const number = NAMES.indexOf(name) + 1;
  setText(title, `${number}. ${state.words.lessons[name]}`);
  setEnabled(previous, number > 1);
  setEnabled(next, number < NAMES.length);
  const buttons = Object.entries(LESSONS[name].tries).map(([label, action]) => {
    return plainButton(tries[label], () => {
      action();
      reveal(byId(label === "check" ? "tabs" : "stage"));
    });
  });
  const paragraphs = texts[name](figures).map((text) => h("p", {}, text));
  if (name === "getchar") compare(state.maze);
  fill(
    body,
    ...paragraphs,
    name === "getchar" && comparison,
    h("div", { class: "row" }, ...buttons),
  );
}

/** @param {Maze} maze */
function compare(maze) {
  const { written, read } = { en, zh }[state.words.language];
  /** @type {(caption: string, rows: string) => HTMLElement} */
  const figure = (caption, rows) =>
    h("figure", {}, h("figcaption", {}, caption), h("pre", { tabindex: 0 }, rows));
  fill(comparison, figure(written, toRows(maze)), figure(read, misread(maze)));
}
