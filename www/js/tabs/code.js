// The search as C++, with the current line lit, and the call stack.

/** @import { Moment } from "../../pkg/tempter.js" */
import { listing, program } from "../../pkg/tempter.js";
import { isDeadEnd } from "../board/scene.js";
import { fill, h } from "../dom.js";
import { state, watch } from "../store.js";
import { button, say } from "../ui/controls.js";
import { copy } from "../ui/files.js";
import { isBlur, watchReadably } from "../ui/pace.js";
import { ARROWS } from "../ui/rules.js";

/** While the search is a blur, a longer list would only cost frames. */
const CALLS_LISTED_AT_SPEED = 8;

/** @param {HTMLElement} root */
export function mount(root) {
  const code = h("code");
  const stack = h("ol", { class: "stack" });
  const copyProgram = button(
    (words) => words.copyProgram,
    () => copy(program(state)),
    "quiet small",
  );
  root.append(
    code,
    h(
      "div",
      { class: "heading" },
      h(
        "h2",
        {},
        say((words) => words.callStack),
      ),
      copyProgram,
    ),
    stack,
  );

  watch(["rules", "order"], () => {
    fill(code, ...listing(state).map(({ text, role }) => h("div", { "data-role": role }, text)));
  });
  watchReadably(["moment", "tab", "words"], ({ moment, tab, heat, playing }) => {
    if (tab !== "code") return;
    const [role, tone] = currentLine(moment);
    for (const line of code.querySelectorAll("div")) {
      line.className =
        role && line.dataset.role === role && !(heat && playing) ? `lit ${tone}` : "";
    }
    fill(stack, ...stackLines(moment, isBlur(state) ? CALLS_LISTED_AT_SPEED : Infinity));
  });
}

/**
 * @param {Moment} moment
 * @returns {[role?: string, tone?: string]}
 */
function currentLine(moment) {
  const { event, evidence } = moment;
  if (evidence) return [evidence.rule, "cut"];
  if (event === "exhausted" || isDeadEnd(moment)) return ["fail", "cut"];
  if (event === "late") return ["late", "cut"];
  if (event === "arrived") return ["arrive", "success"];
  return event === "ready" ? [] : [event === "called" ? "loop" : "restore", "path"];
}

/**
 * @param {Moment} moment
 * @param {number} most
 */
function stackLines({ stack, trail, event }, most) {
  const { words, order } = state;
  if (stack.length === 0) return [h("li", { class: "aside" }, words.emptyStack)];
  const lines = stack.slice(0, most).map(({ cell, second, tries }, index) => {
    const ending = index === 0 && words.callEndings[event];
    const arrows = tries.map((tried, way) => h("i", { class: tried }, ARROWS[order[way]]));
    const label = tries
      .map((tried, way) => `${words.directions[order[way]]}: ${words.tries[tried]}`)
      .join(", ");
    const progress = ending
      ? h("span", {}, ending)
      : h("span", { role: "img", "aria-label": label, title: label }, ...arrows);
    return h("li", {}, `dfs((${cell[0] + 1},${cell[1] + 1}), ${second})`, progress);
  });
  const rest = trail.length - lines.length;
  return [...lines, rest > 0 && h("li", { class: "aside" }, words.moreCalls(rest))];
}
