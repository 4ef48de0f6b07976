// "Check my program": hand out a test input, take the program's output, and say what went wrong.

/** @import { Exhibit, Report } from "../../pkg/tempter.js" */
/** @import { CheckWords } from "../locales/en-check.js" */
import { readMazes, solve, testInput } from "../../pkg/tempter.js";
import { byId, fill, h, reveal } from "../dom.js";
import { words as en } from "../locales/en-check.js";
import { words as zh } from "../locales/zh-check.js";
import { load } from "../model/editor.js";
import { Lane } from "../model/jobs.js";
import { direction } from "../model/maze.js";
import { state, update, watch } from "../store.js";
import { button, plainButton, say, textBox } from "../ui/controls.js";
import { chooseFile, copy, readFile, save } from "../ui/files.js";
import { ARROWS } from "../ui/rules.js";

/** One input for everyone, so that an output still matches it after a reload. */
const SEED = 1010;
/** A program that prints for ever has shown as much by then. */
const MOST_OUTPUT = 4_000_000;
/** PowerShell has no `<`, so the line for Windows goes through cmd. */
const COMMANDS = './a.out < input.txt > output.txt\ncmd /c "a.exe < input.txt > output.txt"';
/** On the page's own thread, and far more than a judge's case needs. */
const PROOF_SECONDS = 0.1;

const words = () => ({ en, zh })[state.words.language];
/** @type {(key: keyof CheckWords["labels"]) => () => string} */
const label = (key) => () => words().labels[key];

/** @param {HTMLElement} root */
export function mount(root) {
  const lane = new Lane();
  const standard = testInput(SEED);
  const own = fileBox("ownInput", check);
  const output = fileBox("output", check);
  const ownChoice = h(
    "details",
    { ontoggle: check },
    h("summary", {}, say(label("useOwn"))),
    own.box,
  );
  const result = h("div", { class: "result", "aria-live": "polite" });
  const input = () => (ownChoice.open && own.box.value.trim() ? own.box.value : standard);
  /** @type {{ report?: Report, error?: unknown }} */
  let outcome = {};

  root.append(
    h(
      "ol",
      {},
      h(
        "li",
        {},
        say(label("take")),
        h(
          "div",
          { class: "row" },
          button(label("copy"), () => copy(input())),
          button(label("download"), () => save("input.txt", input())),
        ),
        ownChoice,
      ),
      h("li", {}, say(label("run")), h("pre", { tabindex: 0 }, COMMANDS)),
      h(
        "li",
        {},
        h(
          "div",
          { class: "row spread" },
          say(label("paste")),
          button(label("open"), output.open, "quiet small"),
        ),
        output.box,
      ),
    ),
    result,
  );

  function check() {
    lane.cancel();
    show({});
    try {
      const entries = readMazes(input());
      if (entries[0]?.t === undefined) throw { code: entries[0] ? "no-time" : "no-maze" };
    } catch (error) {
      return show({ error });
    }
    if (!output.box.value.trim()) return;
    lane.start(
      "check",
      { input: input(), output: output.box.value.slice(0, MOST_OUTPUT) },
      (report) => {
        show({ report });
        reveal(result);
      },
    );
  }

  /** @param {typeof outcome} next */
  function show(next) {
    outcome = next;
    const { report, error } = outcome;
    result.className = `result ${report?.finding.kind === "passed" ? "success" : "cut"}`;
    if (report) fill(result, ...explain(report, input() === standard));
    else
      fill(
        result,
        Boolean(error) && h("p", {}, words().labels.ownInputFault, state.words.fault(error)),
      );
  }
  watch(["words"], () => show(outcome));
  watch(["printed"], ({ printed }) => printed && output.put(printed.text));
}

/**
 * A box that takes typing, pasting, or a file.
 * @param {keyof CheckWords["labels"]} name
 * @param {() => void} oninput
 */
function fileBox(name, oninput) {
  const box = textBox(label(name), oninput);
  /** @param {string} text */
  const put = (text) => {
    box.value = name === "output" ? text.slice(0, MOST_OUTPUT) : text;
    oninput();
  };
  box.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    readFile(file, put);
  };
  return { box, put, open: () => chooseFile(put) };
}

/**
 * @param {Report} report
 * @param {boolean} isStandard
 */
function explain(report, isStandard) {
  const { finding, mistake, undecided } = report;
  const { findings, mistakes, labels } = words();
  const rule = finding.rule && state.words.rules[finding.rule].name;
  const [headline, detail] = findings[finding.kind]({ ...report, ...finding, rule, isStandard });
  const cause = mistake ? mistakes[mistake] : undefined;
  return [
    h("h2", {}, headline),
    h("p", {}, detail),
    finding.case && exhibit(finding.case, finding.previous),
    finding.case && finding.expected && proof(finding.case),
    cause && h("p", {}, h("b", {}, labels.likely, cause[0]), " ", cause[1]),
    !cause && finding.kind === "wrong-answer" && h("p", {}, labels.noKnownMistake),
    undecided > 0 && h("p", {}, words().undecided(undecided)),
  ];
}

/**
 * The path or the reason behind the right answer.
 * @param {Exhibit} shown
 */
function proof({ text }) {
  const { path, reason } = solve(text, undefined, { seconds: PROOF_SECONDS });
  if (reason) return h("p", {}, state.words.reason(reason));
  const steps = path?.slice(1).map((cell, second) => ARROWS[direction(path[second], cell)]);
  return steps && h("p", {}, state.words.onePath(steps.length), " ", steps.join(" "));
}

/**
 * @param {Exhibit} shown
 * @param {Exhibit} [previous]
 */
function exhibit(shown, previous) {
  const input = `${previous?.text ?? ""}${shown.text}0 0 0\n`;
  const toBoard = () => {
    load(shown.text);
    update({ proof: true });
    reveal(byId("stage"));
  };
  const { labels } = words();
  const buttons = [
    plainButton(labels.toBoard, toBoard),
    plainButton(labels.copyCase, () => copy(input)),
  ];
  return h("div", { class: "exhibit" }, h("pre", { tabindex: 0 }, input), h("div", {}, ...buttons));
}
