// Two sets of rules on one maze and one clock, and what each rule saves as it is added.

/** @import { Moment, Rule } from "../../pkg/tempter.js" */
/** @import { Total } from "../worker/jobs.js" */
import { ruleNames } from "../../pkg/tempter.js";
import { emphasis, searchScene } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { byId, fill, h, reveal, setText } from "../dom.js";
import { Lane } from "../model/jobs.js";
import { toRows } from "../model/maze.js";
import { firstDifference, hasEnded, isOver } from "../model/player.js";
import { state, watch } from "../store.js";
import { button, say } from "../ui/controls.js";
import { watchReadably } from "../ui/pace.js";
import { presetButtons, ruleSwitch } from "../ui/rule-choice.js";

const COUNTING_SECONDS = 20;

/** @param {HTMLElement} root */
export function mount(root) {
  mountRivalBoard(byId("boards"));
  const switches = ruleNames().map((rule) =>
    h(
      "label",
      { class: "rule" },
      ruleSwitch("rival", rule),
      say((words) => words.rules[rule].name),
    ),
  );
  root.append(
    h(
      "div",
      { class: "heading" },
      h(
        "h2",
        { id: "rival" },
        say((words) => words.race.rival),
      ),
      ...presetButtons("rival"),
    ),
    h("div", { class: "rival", role: "group", "aria-labelledby": "rival" }, ...switches),
    difference(),
    h(
      "div",
      { class: "heading" },
      h(
        "h2",
        {},
        say((words) => words.race.ladder),
      ),
    ),
    ladder(),
  );
}

/** @param {HTMLElement} boards */
function mountRivalBoard(boards) {
  const view = new BoardView();
  const [ours, theirs] = [h("p", { class: "standing" }), h("p", { class: "standing" })];
  const lane = h("div", { class: "lane" }, theirs, view.frame);
  boards.firstElementChild?.prepend(ours);
  boards.firstElementChild?.after(lane);
  // On a phone the boards are a screen above this tab.
  watch(["playing"], ({ playing, rivalMoment }) => playing && rivalMoment && reveal(byId("stage")));

  watch(["rivalMoment", "lesson", "theme"], ({ maze, t, rivalMoment, rivalHeat }) => {
    boards.classList.toggle("racing", Boolean(rivalMoment));
    ours.hidden = lane.hidden = !rivalMoment;
    if (!rivalMoment) return;
    view.show({
      ...emphasis(state.lesson),
      ...searchScene(maze, t, rivalMoment),
      heat: rivalHeat,
    });
  });
  watchReadably(["moment", "rivalMoment", "words"], ({ moment, rivalMoment, rules, rival }) => {
    if (!rivalMoment) return;
    fill(ours, ...standing("A", rules, moment));
    fill(theirs, ...standing("B", rival, rivalMoment));
  });
}

/**
 * @param {string} side
 * @param {Rule[]} rules
 * @param {Moment} moment
 */
function standing(side, rules, moment) {
  const { race, rules: named } = state.words;
  const names =
    rules.length === ruleNames().length
      ? race.allRules
      : rules.map((rule) => named[rule].name).join(" + ");
  return [
    h("span", {}, `${side} · ${names || race.noRules}`),
    h("b", {}, race.standing(moment.calls, isOver(moment))),
  ];
}

function difference() {
  const result = h("p", { class: "aside", "aria-live": "polite" });
  let asked = false;
  const jump = () => {
    asked = true;
    firstDifference();
    reveal(byId("stage"));
  };
  watch(["moment", "words"], ({ moment, rivalMoment, journey, words }) => {
    if (journey) return;
    const [ours, theirs] = [moment.evidence?.rule, rivalMoment?.evidence?.rule];
    const rule = ours && theirs ? undefined : (ours ?? theirs);
    let text = words.race.how;
    if (asked && rule)
      text = words.race.differ(moment.calls, ours ? "A" : "B", words.rules[rule].name);
    else if (asked && hasEnded()) text = words.race.neverDiffer;
    setText(result, text);
    asked = false;
  });
  return h(
    "div",
    { class: "difference" },
    button((words) => words.race.firstDifference, jump),
    result,
  );
}

function ladder() {
  const lane = new Lane();
  const table = h("table", { class: "ladder" });
  const names = ruleNames();
  const sets = [[], ...names.map((_, last) => names.slice(0, last + 1))];
  /** @type {Total[]} */
  let totals = [];

  function render() {
    const { words } = state;
    const most = Math.log10(Math.max(10, ...totals.map(({ calls }) => calls)));
    const rows = totals.map(({ calls, complete }, rung) => {
      const width = `width:${2 + (98 * Math.log10(calls)) / most}%`;
      return h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          rung === 0 ? words.race.noRules : `+ ${words.rules[names[rung - 1]].name}`,
        ),
        h("td", {}, h("i", { style: width, class: complete ? undefined : "unfinished" })),
        h("td", {}, complete ? words.number(calls) : `> ${words.brief(calls)}`),
      );
    });
    fill(table, h("tbody", {}, ...rows));
  }
  watch(["maze", "t", "order", "tab"], ({ maze, t, order, tab }) => {
    lane.cancel();
    totals = [];
    render();
    if (tab !== "race") return;
    lane.start(
      "totals",
      { text: toRows(maze), t, order, sets, seconds: COUNTING_SECONDS },
      (counted) => {
        totals = counted;
        render();
      },
    );
  });
  watch(["words"], render);
  return table;
}
