// The cases of a judge input, each with its answer.

/** @import { Entry } from "../../pkg/tempter.js" */
import { byId, fill, h, reveal, setEnabled, setText } from "../dom.js";
import { THINKING_SECONDS } from "../model/answers.js";
import { loadEntry } from "../model/editor.js";
import { Lane } from "../model/jobs.js";
import { fromRows, sameMaze } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import { button, iconButton, plainButton } from "../ui/controls.js";
import { copy } from "../ui/files.js";

const PAGE = 200;

export function caseList() {
  const lane = new Lane();
  /** @type {string[]} */
  let answers = [];
  /** @type {{ entry: Entry, element: HTMLElement, answer: HTMLElement }[]} */
  let rows = [];

  const heading = h("h2");
  const list = h("ol");
  const copyOutput = button(
    (words) => words.text.copyOutput,
    () => copy(`${answers.join("\n")}\n`),
    "small",
  );
  const more = button((words) => words.text.moreCases, listMore, "quiet");
  const close = iconButton(
    "close",
    (words) => words.close,
    () => update({ cases: undefined }),
  );
  const root = h(
    "section",
    { class: "cases" },
    h("div", { class: "heading" }, heading, copyOutput, close),
    h("div", { class: "list" }, list, more),
  );

  function listMore() {
    for (const entry of state.cases?.slice(rows.length, rows.length + PAGE) ?? []) {
      const maze = fromRows(entry.text);
      const answer = h("b");
      const element = plainButton(h("span", {}, `${rows.length + 1}`), () => choose(entry), "item");
      element.append(
        h("span", {}, `${maze.rows} × ${maze.columns}`),
        h("span", {}, `T = ${entry.t}`),
        answer,
      );
      rows.push({ entry, element, answer });
      list.append(h("li", {}, element));
    }
    render();
  }

  function render() {
    const { cases = [], words, maze, t } = state;
    setText(heading, words.text.cases(cases.length, answers.length));
    setEnabled(copyOutput, answers.length === cases.length);
    more.hidden = rows.length === cases.length;
    for (const [index, { entry, element, answer }] of rows.entries()) {
      setText(answer, answers[index] ?? "…");
      answer.className = answers[index]?.toLowerCase() ?? "";
      element.setAttribute(
        "aria-current",
        `${entry.t === t && sameMaze(fromRows(entry.text), maze)}`,
      );
    }
  }

  watch(["cases"], ({ cases }) => {
    lane.cancel();
    [answers, rows] = [[], []];
    root.hidden = !cases;
    fill(list);
    listMore();
    if (!cases) return;
    const input = { cases, seconds: THINKING_SECONDS };
    lane.start("answers", input, (news) => {
      answers.length = news.from;
      for (const answer of news.answers) answers.push(answer);
      render();
    });
  });
  watch(["maze", "t", "words"], render);
  return root;
}

/** @param {Entry} entry */
function choose(entry) {
  loadEntry(entry);
  reveal(byId("stage"));
}
