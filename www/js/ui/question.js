// T, and the verdict for it.

import { fill, h } from "../dom.js";
import { MOST_T, setT } from "../model/editor.js";
import { state, update, watch } from "../store.js";
import { dropdown, iconButton, named, plainButton, pressable, say } from "./controls.js";
import { whenLoaded } from "./notice.js";

const MARKS = { YES: "✓", NO: "✗", UNKNOWN: "?" };

/** @param {HTMLElement} root */
export function mountQuestion(root) {
  root.append(
    h(
      "span",
      { class: "lead" },
      say((words) => words.doorOpensAt),
    ),
    stepper(),
    verdict(),
    counts(),
  );
}

function stepper() {
  const typed = () =>
    /^\d+$/.test(input.value) && Number(input.value) <= MOST_T ? Number(input.value) : undefined;
  const oninput = () => {
    const t = typed();
    input.setAttribute("aria-invalid", `${t === undefined}`);
    if (t !== undefined) setT(t);
  };
  let settled = state.t;
  const onfocus = () => {
    settled = state.t;
  };
  const onchange = () => {
    // "2.5" has been "2" on its way.
    if (typed() === undefined) {
      setT(settled);
      update({ notice: { say: (words) => words.fault({ code: "bad-time" }) } });
    }
    settled = state.t;
    show();
  };
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: MOST_T,
    oninput,
    onchange,
    onfocus,
  });
  function show() {
    if (typed() !== state.t) input.value = `${state.t}`;
    input.style.width = `${Math.max(2, input.value.length) + 0.5}ch`;
    input.removeAttribute("aria-invalid");
  }
  watch(["t"], show);
  return h(
    "div",
    { class: "stepper" },
    iconButton(
      "minus",
      (words) => words.earlier,
      () => setT(state.t - 1),
    ),
    h(
      "label",
      {},
      "T =",
      named(input, () => "T"),
    ),
    iconButton(
      "plus",
      (words) => words.later,
      () => setT(state.t + 1),
    ),
  );
}

function verdict() {
  const status = h("span", { role: "status" });
  const explain = named(
    plainButton("", () => update({ proof: !state.proof })),
    (words) => words.explainVerdict,
    ["aria-label", "title"],
  );
  const pill = h(
    "div",
    {},
    status,
    pressable(explain, ["proof"], ({ proof }) => proof),
  );
  watch(["verdict", "words"], ({ verdict, words }) => {
    pill.className = `verdict ${verdict?.answer.toLowerCase() ?? ""}`;
    if (!verdict)
      return fill(
        status,
        h("span", { class: "unseen" }, words.thinking),
        h("i", { "aria-hidden": true }, "…"),
      );
    fill(status, h("i", { "aria-hidden": true }, `${MARKS[verdict.answer]} `), verdict.answer);
  });
  return pill;
}

function counts() {
  const chart = h("div", { class: "counts" });
  const opener = iconButton(
    "chart",
    (words) => words.countsTitle,
    () => {},
  );
  opener.classList.add("quiet");
  return dropdown(opener, [chart], (open) =>
    whenLoaded(import("./counts.js"), ({ showCounts }) => showCounts(chart, open)),
  );
}
