// The drawer's Variables tab: the locals of each call, and the globals.

import { state } from "../model/store.js";
/** @import { Frame } from "./model/timeline.js" */
/** @import { Held } from "./model/variables.js" */
import { examinedOf } from "../program/model/examined.js";
import { plainButton } from "../widgets/controls.js";
import { fill, h, setText } from "../widgets/dom.js";
import { watchWhileShown } from "../widgets/pace.js";
import { lineSteps } from "./line-steps.js";
import { beliefsOf, isPastTrace, layerOf, standOf, toggleLayer } from "./model/stepping.js";
import { stackOf } from "./model/timeline.js";
import { textOf } from "./model/values.js";
import { variablesOf } from "./model/variables.js";
import { wordsOf } from "./model/words.js";
import { makingRoom } from "./room.js";
import { valueElement } from "./value.js";

/** @typedef {NonNullable<ReturnType<typeof standOf>>} Stand */

/** Of a deeper stack, the calls in the middle are left out. */
const MOST_CALLS = 60;
/** A longer one, or one that is listed where it was made, goes by its name. */
const LONGEST_ARGUMENT = 20;

export function variablesPanel() {
  const [note, list] = [h("p", { class: "aside" }), h("div", { class: "frames", tabindex: -1 })];
  const bar = lineSteps();
  bar.append(note);
  const panel = h("div", { class: "bench variables" }, bar, list);
  /** @type {WeakMap<Frame, boolean>} Those that the person has opened or closed. */
  const chosen = new WeakMap();

  watchWhileShown(panel, ["moment", "play", "attempt", "source", "words"], () => {
    const [say, stand] = [wordsOf(state.words), standOf(state)];
    const layer = beliefsOf(state).some(({ difference }) => difference) && layerOf(state);
    const examined = examinedOf(state);
    const isComing = state.attempt?.phase === "busy" || examined?.finding.exhibit?.recording;
    const waiting = isPastTrace(state) ? say.pastTrace : isComing ? say.tracing : say.untraced;
    const hint = layer ? say.legend(layer.label) : stand ? say.hint : waiting;
    const isOutdated = examined && examined.source !== state.source;
    setText(note, isOutdated ? state.words.program.changed : hint);
    const hadFocus = list.contains(document.activeElement);
    fill(list, ...(stand ? sections(stand, chosen) : []));
    if (hadFocus) list.focus({ preventScroll: true });
  });
  return makingRoom(panel, "with-variables");
}

/**
 * The call under way and the globals come first, and open. Its callers follow, folded.
 * @type {(stand: Stand, chosen: WeakMap<Frame, boolean>) => HTMLElement[]}
 */
function sections(stand, chosen) {
  const { globals } = stand.inspector.timeline;
  const [current, ...callers] = stackOf(stand.stretch.frame).filter((it) => it !== globals);
  const section = (/** @type {Frame} */ frame) => sectionOf(stand, frame, chosen);
  const omitted = callers.splice(MOST_CALLS, callers.length - MOST_CALLS - 1).length;
  const outer = callers.map(section);
  const gap = h("p", { class: "aside" }, wordsOf(state.words).moreCalls(omitted));
  if (omitted > 0) outer.splice(-1, 0, gap);
  return [...(current ? [section(current)] : []), section(globals), ...outer];
}

/** @type {(stand: Stand, frame: Frame, chosen: WeakMap<Frame, boolean>) => HTMLElement} */
function sectionOf(stand, frame, chosen) {
  const say = wordsOf(state.words);
  const held = variablesOf(stand.inspector, frame, stand.stretch.end);
  const values = frame.parameters.map((name) => {
    const shown = held.find(({ variable }) => variable.name === name)?.shown;
    return shown && textOf(shown).length <= LONGEST_ARGUMENT ? textOf(shown) : name;
  });
  const title = frame.name ? h("code", {}, `${frame.name}(${values.join(", ")})`) : say.globals;
  const open = chosen.get(frame) ?? (frame === stand.stretch.frame || !frame.name);
  const entries = () =>
    held.length > 0
      ? h("dl", { translate: "no" }, ...held.map((each) => entry(each, stand)))
      : h("p", { class: "aside" }, say.noValues);
  const onclick = () => {
    chosen.set(frame, !details.open);
    if (details.children.length === 1) details.append(entries());
  };
  /** @type {HTMLDetailsElement} */
  const details = h("details", { open }, h("summary", { onclick }, title), open && entries());
  return details;
}

/** @type {(held: Held, stand: Stand) => HTMLElement} */
function entry({ variable, shown }, { inspector, since }) {
  const say = wordsOf(state.words);
  const layers = inspector.inspection.layers.filter(
    (layer) => layer.name === variable.name && layer.function === variable.function,
  );
  const switches = layers.map((layer) => {
    const label = layer.label === layer.name ? say.onBoard : `${say.onBoard}: ${layer.label}`;
    const element = plainButton(label, () => toggleLayer(layer), "on-board");
    element.title = say.putOnBoard(layer.label);
    element.setAttribute("aria-pressed", `${layer === layerOf(state)}`);
    return element;
  });
  const value = valueElement(shown, since);
  return h(
    "div",
    { class: value.matches("table") ? "grid" : undefined },
    h("dt", { title: variable.type }, variable.name),
    h("dd", {}, value, ...switches),
  );
}
