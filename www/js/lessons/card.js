// The card that shows one lesson, beside the board and in nobody's way.

/** @import { Maze } from "../model/maze.js" */
import { byId, fill, h, reveal, setEnabled, setText } from "../dom.js";
import { words as en } from "../locales/en-lessons.js";
import { words as zh } from "../locales/zh-lessons.js";
import { linkKeys, readLink } from "../model/link.js";
import { sameMaze, toRows } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import { button, iconButton, plainButton, say } from "../ui/controls.js";
import { LESSONS, measure, misread, openLesson } from "./lessons.js";

const NAMES = Object.keys(LESSONS);
const words = () => ({ en, zh })[state.words.language];

const root = byId("lesson");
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
const strayed = h(
  "div",
  { class: "strayed" },
  say(() => words().strayed),
  button(
    () => words().restore,
    () => turn(0),
    "quiet small",
  ),
);
const closer = iconButton("close", (words) => words.close, close);
root.append(h("div", { class: "heading" }, title, previous, next, closer), body);

watch(["lesson", "words"], ({ lesson }) => {
  root.hidden = !lesson;
  if (lesson) render(lesson);
});
watch(["lesson", "maze", "t", "words"], ({ lesson, maze, t }) => {
  if (!lesson) return;
  const own = readLink(linkKeys(LESSONS[lesson].link));
  strayed.hidden = t === own.t && sameMaze(maze, own.maze);
  if (lesson === "getchar") compare(maze);
});

/** @param {string} name */
export function begin(name) {
  openLesson(name);
  if (document.activeElement !== previous && document.activeElement !== next) title.focus();
  reveal(root);
}

/** @param {number} by */
function turn(by) {
  begin(NAMES[NAMES.indexOf(state.lesson ?? "") + by]);
}

function close() {
  update({ lesson: undefined });
  byId("examples").focus({ preventScroll: true });
}

/** @param {string} name */
function render(name) {
  const { texts, tries } = words();
  const number = NAMES.indexOf(name) + 1;
  setText(title, `${number}. ${state.words.lessons[name]}`);
  setEnabled(previous, number > 1);
  setEnabled(next, number < NAMES.length);
  const buttons = Object.entries(LESSONS[name].tries).map(([label, action]) =>
    plainButton(tries[label], () => {
      action();
      reveal(byId(label === "check" ? "tabs" : "stage"));
    }),
  );
  fill(
    body,
    ...texts[name](measure(LESSONS[name])).map((text) => h("p", {}, text)),
    name === "getchar" && comparison,
    h("div", { class: "row" }, ...buttons),
    name !== "getchar" && strayed,
  );
}

/** @param {Maze} maze */
function compare(maze) {
  const { written, read } = words();
  /** @type {(caption: string, rows: string) => HTMLElement} */
  const figure = (caption, rows) =>
    h("figure", {}, h("figcaption", {}, caption), h("pre", { tabindex: 0 }, rows));
  fill(comparison, figure(written, toRows(maze)), figure(read, misread(maze)));
}
