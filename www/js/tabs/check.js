// "Check my program": hand out a test input, take the program's output, and say what went wrong.

/** @import { Exhibit, Report } from "../../pkg/tempter.js" */
/** @import { CheckWords } from "../locales/en-check.js" */
import { readMazes, testInput } from "../../pkg/tempter.js";
import { byId, fill, h, reveal } from "../dom.js";
import { words as en } from "../locales/en-check.js";
import { words as zh } from "../locales/zh-check.js";
import { load } from "../model/editor.js";
import { Lane } from "../model/jobs.js";
import { state, update, watch } from "../store.js";
import { button, plainButton, say, textBox } from "../ui/controls.js";
import { chooseFile, copy, readFile, save } from "../ui/files.js";

/** One input for everyone, so that an output still matches it after a reload. */
const SEED = 1010;
/** A program that prints for ever has shown as much by then. */
const MOST_OUTPUT = 4_000_000;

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
      h("li", {}, say(label("run")), h("code", {}, "a.exe < input.txt > output.txt")),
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
  return { box, open: () => chooseFile(put) };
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
    cause && h("p", {}, h("b", {}, labels.likely, cause[0]), " ", cause[1]),
    !cause && finding.kind === "wrong-answer" && h("p", {}, labels.noKnownMistake),
    undecided > 0 && h("p", {}, words().undecided(undecided)),
  ];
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
