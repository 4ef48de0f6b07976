// What a run found: the verdict, the reason, and the ways to look closer.

/** @import { Finding } from "../../pkg/examiner.js" */
/** @import { Rule } from "../../pkg/tempter.js" */
/** @import { Message } from "./model/messages.js" */
/** @import { Reported, Tally } from "./model/report.js" */
/** @import { Editor } from "./editor.js" */
import { readRules } from "../../pkg/tempter.js";
import { copy } from "../browser/files.js";
import { state, watch } from "../model/store.js";
import { openInPlayground, openView } from "../model/views.js";
import { plainButton } from "../widgets/controls.js";
import { h, setText } from "../widgets/dom.js";
import { afterApplying, changeOffer, standingOf, undoKey } from "./change.js";
import { pasteOutput } from "./invitation.js";
import { faultStep, findingOf, questionOf } from "./model/examined.js";
import { markdownOf } from "./model/markdown.js";
import { MOST_LISTED, messagesOf } from "./model/messages.js";
import { isAtExhibit, showExhibit, watchExhibit } from "./model/play.js";
import { reportOf } from "./model/report.js";
import { wayToJudge } from "./submitting.js";

/** @type {Record<string, string>} Any other verdict is a failure. */
const TONES = { passed: "success", "cannot-run": "" };
/** Of an output: a dozen lines, or up to the first that is too long. */
const BEGINNING = /^(?:.{0,60}\n){0,12}.{0,60}/;

/**
 * @param {Editor} editor
 * @returns {(examined: Reported) => HTMLElement}
 */
export function reportCard(editor) {
  const [wayBack, otherMaze] = [wayBackButton(), otherMazeNote()];
  return (examined) => {
    const { verdict, line } = examined.finding;
    const standing = standingOf(examined);
    const tone = standing === "same" ? (TONES[verdict] ?? "cut") : "stale";
    // Scripts wait for these, so a draft has none.
    const final = examined.phase && { "data-verdict": verdict, "data-line": line };
    const parts =
      standing === "applied"
        ? afterApplying(examined, editor)
        : partsOf(examined, editor, { wayBack, otherMaze });
    const onkeydown = undoKey(examined, editor);
    return h("div", { class: `finding ${tone}`, tabindex: 0, onkeydown, ...final }, ...parts);
  };
}

/**
 * @param {Reported} examined
 * @param {Editor} editor
 * @param {Record<"wayBack" | "otherMaze", HTMLElement>} live They follow the board.
 */
function partsOf(examined, editor, { wayBack, otherMaze }) {
  const { words } = state;
  const { program } = words;
  const { finding } = examined;
  const { headline, paragraphs, warnings, quoted, tallies, rule } = reportOf(words, examined);
  const messages = messagesOf(words, examined);
  /** @param {boolean} first */
  const list = (first) => {
    const own = messages.filter(({ comesFirst = false }) => comesFirst === first);
    const items = own.slice(0, MOST_LISTED).map((message) => listed(message, editor));
    return items.length > 0 && h("ul", {}, ...items);
  };
  const hasPassed = finding.verdict === "passed";
  const bewares = warnings.map((text) =>
    h("p", { class: "warning" }, h("b", {}, program.beware), text),
  );
  const { opener, shown } = changeOffer(examined, editor);
  return [
    standingOf(examined) === "edited" && h("p", { class: "aside" }, program.changed),
    h("p", { class: "headline" }, h("b", {}, headline)),
    finding.sighting?.moment && otherMaze,
    list(true),
    ...(hasPassed ? bewares : []),
    hasPassed && standingOf(examined) === "same" && wayToJudge(examined),
    Boolean(paragraphs[0] ?? quoted) && h("p", {}, paragraphs[0], ownWords(quoted)),
    ...paragraphs.slice(1).map((text) => h("p", {}, text)),
    rule && ruleLinks(rule, finding),
    tallies.length > 0 && bars(tallies),
    !examined.phase && stillWorking(finding),
    shown,
    h("div", { class: "actions" }, opener, ...actionsFor(examined), finding.exhibit && wayBack),
    ...(hasPassed ? [] : bewares),
    transcript(finding),
    list(false),
  ];
}

/** @param {Finding} finding */
function stillWorking({ verdict }) {
  const text = state.words.program.stages[verdict === "passed" ? "comparing" : "proving"];
  return h("div", {}, h("p", { class: "aside" }, text), h("progress", { "aria-label": text }));
}

/**
 * The rule's lesson, and our code with that rule on the finding's maze.
 * @type {(rule: Rule, finding: Finding) => HTMLElement}
 */
function ruleLinks(rule, { exhibit }) {
  const { program, rules } = state.words;
  const board = { ...(exhibit && questionOf(exhibit)), rules: readRules(rule) };
  const { name } = rules[rule];
  return h(
    "div",
    { class: "actions" },
    plainButton(program.ruleLesson(name), () => openView("learn", { lesson: rule }), "link"),
    plainButton(program.ruleCode, () => openInPlayground({ ...board, tab: "code" }), "link"),
  );
}

/** The tiles that a finding names are not those of a maze that the person has drawn. */
function otherMazeNote() {
  const element = h("p", { class: "aside" });
  watch(["attempt", "tab", "play", "words"], ({ play, words }) => {
    element.hidden = play === findingOf(state)?.exhibit;
    setText(element, words.program.otherMaze);
  });
  return element;
}

/** Shows once the board has left the maze or the moment that the finding is about. */
function wayBackButton() {
  const element = plainButton("", showExhibit);
  watch(["attempt", "tab", "play", "moment", "words"], ({ words: { program } }) => {
    element.hidden = isAtExhibit(state);
    setText(element, faultStep(findingOf(state)?.exhibit) ? program.showFault : program.showMaze);
  });
  return element;
}

/** @param {Reported} examined */
function actionsFor(examined) {
  const { outcome, exhibit, comparison, unsupported } = examined.finding;
  const copyReport = () => copy(markdownOf(state.words, examined, state.fileName));
  const { program } = state.words;
  const input = outcome?.input ?? outcome?.slowest?.input;
  const hasSteps = Boolean(exhibit?.recording?.steps.length);
  return [
    hasSteps && plainButton(program.watchFromStart, () => watchExhibit("code")),
    hasSteps && comparison && plainButton(program.raceOurs, () => watchExhibit("race")),
    input ? plainButton(program.copyInput, () => copy(input)) : undefined,
    examined.phase && plainButton(program.copyReport, copyReport),
    unsupported && pasteOutput(),
  ];
}

/** @param {Tally[]} tallies */
function bars(tallies) {
  const most = Math.max(1, ...tallies.map(({ calls }) => calls));
  const rows = tallies.map(({ label, calls }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, h("i", { style: `width:${1 + (99 * calls) / most}%` })),
      h("td", {}, state.words.program.calls(calls)),
    ),
  );
  return h("table", { class: "ladder" }, h("tbody", {}, ...rows));
}

/**
 * The failing input in full, where the board cannot tell it: several cases, or odd output.
 * @param {Finding} finding
 */
function transcript({ outcome }) {
  const { verdict, input, rule, expected = "", got = "" } = outcome ?? {};
  // Where a rule is lacking, the cases are all of the kind that is on the board.
  const isOnBoard = rule || expected.trim().split("\n").length === 1;
  if (!input || (isOnBoard && verdict !== "bad-output")) return;
  const { program } = state.words;
  const [beginning = ""] = BEGINNING.exec(got) ?? [];
  const columns = [
    [program.failingInput, input],
    [program.expected, expected],
    [program.got, beginning.length < got.length ? `${beginning}…` : got],
  ].map(([title, text]) =>
    h("div", {}, h("p", { class: "aside" }, title), h("pre", { translate: "no" }, text)),
  );
  return h("div", { class: "transcript" }, ...columns);
}

/** @type {(message: Message, editor: Editor) => HTMLElement} */
function listed({ line, text, original }, editor) {
  const link = line
    ? plainButton(state.words.program.line(line), () => editor.editAt(line), "link")
    : undefined;
  return h("li", {}, link, link ? ` ${text}` : text, ownWords(original));
}

/** @param {string} [text] Of the compiler, or of Python. */
function ownWords(text) {
  return text ? h("samp", { lang: "en", translate: "no" }, text) : undefined;
}
