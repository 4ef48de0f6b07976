// The card of pruning rules: the switches, the order of directions, and what they save.

/** @import { Rule } from "../../pkg/tempter.js" */
/** @import { Total } from "../worker/jobs.js" */
import { ruleNames } from "../../pkg/tempter.js";
import { fill, h, setText } from "../dom.js";
import { Lane } from "../model/jobs.js";
import { toRows } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import { named, say } from "./controls.js";
import { watchReadably } from "./pace.js";
import { presetButtons, ruleSwitch } from "./rule-choice.js";

/** @type {Record<string, string>} */
export const ARROWS = { d: "↓", u: "↑", r: "→", l: "←" };
const COUNTING_SECONDS = 8;

/** @param {HTMLElement} root */
export function mountRules(root) {
  root.append(
    h(
      "div",
      { class: "heading" },
      h(
        "h2",
        {},
        say((words) => words.rulesHeading),
      ),
      orderChoice(),
    ),
    h("div", { class: "row even" }, ...presetButtons("rules")),
    h("div", { class: "switches" }, ...ruleNames().map(ruleRow)),
    totals(),
  );
}

/** @param {Rule} rule */
function ruleRow(rule) {
  const input = named(ruleSwitch("rules", rule), (words) => words.rules[rule].name);
  input.setAttribute("aria-describedby", `why-${rule}`);
  const cuts = h("span", { class: "cuts" });
  const row = h(
    "label",
    { class: "rule" },
    input,
    h(
      "span",
      {},
      say((words) => words.rules[rule].name),
    ),
    cuts,
    h(
      "small",
      { id: `why-${rule}` },
      say((words) => words.rules[rule].cutsWhen),
    ),
  );
  watchReadably(["moment", "words"], ({ moment, rules, words, heat }) => {
    setText(cuts, rules.includes(rule) ? words.cuts(moment.cuts[rule]) : "");
    row.classList.toggle("cutting", !heat && moment.evidence?.rule === rule);
  });
  return row;
}

function orderChoice() {
  const options = permutations("durl").map((order) =>
    h("option", { value: order }, [...order].map((initial) => ARROWS[initial]).join(" ")),
  );
  /** @type {HTMLSelectElement} */
  const select = h("select", { onchange: () => update({ order: select.value }) }, ...options);
  watch(["order"], ({ order }) => {
    select.value = order;
  });
  return named(select, (words) => words.order, ["aria-label", "title"]);
}

function totals() {
  const lane = new Lane();
  const paragraph = h("p", { class: "totals" });
  /** @type {Total | undefined} */
  let unpruned;

  function render() {
    const { words, rules, extent, endless } = state;
    // With no rule on, both lines tell of one search, and must agree while it is counted.
    const baseline = rules.length === 0 ? extent : unpruned;
    fill(
      paragraph,
      words.withTheseRules,
      h("b", {}, words.total(extent)),
      h("br"),
      words.withNoRules,
      baseline ? words.total(baseline) : "…",
      endless && !extent.complete && h("em", {}, words.endless(extent.progress)),
    );
  }
  watch(["maze", "t", "order"], ({ maze, t, order }) => {
    unpruned = undefined;
    lane.start(
      "totals",
      { text: toRows(maze), t, order, sets: [[]], seconds: COUNTING_SECONDS },
      ([total]) => {
        unpruned = total;
        render();
      },
    );
  });
  watchReadably(["extent", "endless", "words"], render);
  return paragraph;
}

/**
 * @param {string} letters
 * @returns {string[]}
 */
function permutations(letters) {
  if (letters.length < 2) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest),
  );
}
