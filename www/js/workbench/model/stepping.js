// Keeps an inspector for what the board plays, and moves through it line by line.

/** @import { Layer, Play } from "../../../pkg/examiner.js" */
/** @import { State } from "../../model/state.js" */
/** @import { Write } from "./timeline.js" */
/** @import { Lens } from "./state.js" */
import { readMazes } from "../../../pkg/tempter.js";
import { fromRows, toCase } from "../../model/maze.js";
import { mention } from "../../model/notices.js";
import { seek } from "../../model/player.js";
import { state, together, update, watch } from "../../model/store.js";
import { examinedOf, findingOf } from "../../program/model/examined.js";
import { isBetweenSteps } from "../../program/model/moments.js";
import { ask } from "../../program/model/remote.js";
import { beliefsAt } from "./beliefs.js";
import { Inspector } from "./inspector.js";
import { decisionOf, lineValues } from "./variables.js";
import { wordsOf } from "./words.js";

/** @type {Play | undefined} The latest that was asked about. */
let asked;
let isAsking = false;

export function startStepping() {
  update({ lens });
  watch(["play", "attempt"], inspect);
}

/**
 * Where the program stands: at the end of a stretch. `since` is where "just changed" begins.
 * @param {State} state
 */
export function standOf(state) {
  const { inspector, play, moment, cursor } = state;
  if (!inspector || inspector.play !== play || state.visit.view !== "program") return undefined;
  if (isPastTrace(state)) return undefined;
  const { stretches } = inspector.timeline;
  const isBetween = isBetweenSteps(state);
  const index = cursor && isBetween ? cursor.stretch : inspector.restOf(moment.step);
  const stretch = stretches[index];
  if (!stretch) return undefined;
  const before = isBetween || moment.step === 0 ? index - 1 : inspector.restOf(moment.step - 1);
  return { inspector, index, stretch, since: stretches[Math.min(before, index - 1)]?.end ?? 0 };
}

/**
 * The board plays a long search further than its variables are followed.
 * @param {State} state
 */
export function isPastTrace({ inspector, play, moment }) {
  return inspector !== undefined && inspector.play === play && moment.step > inspector.steps.length;
}

/**
 * The variable on the board: the one chosen, or else the program's marks.
 * @param {State} state
 */
export function layerOf(state) {
  const layers = standOf(state)?.inspector.inspection.layers ?? [];
  if (state.layer === "") return undefined;
  const chosen = layers.find((layer) => keyOf(layer) === state.layer);
  return chosen ?? layers.find(({ holdsMarks }) => holdsMarks);
}

/** @param {State} state */
export function beliefsOf(state) {
  const [stand, layer] = [standOf(state), layerOf(state)];
  return stand && layer && !state.heat ? beliefsAt(stand.inspector, layer, stand.index) : [];
}

/** @param {Layer} layer */
export function keyOf({ function: owner = "", label }) {
  return `${owner} ${label}`;
}

/** @param {Layer} layer It goes on the board, or comes off if it is there. */
export function toggleLayer(layer) {
  together(() => {
    const isShown = layer === layerOf(state);
    update({ layer: isShown ? "" : keyOf(layer) });
    redraw();
  });
}

/** @param {number} lines */
export function stepLines(lines) {
  const stand = standOf(state);
  if (stand?.inspector.timeline.stretches[stand.index + lines]) goTo(stand.index + lines);
}

/** @param {number} line */
export function runToLine(line) {
  const stand = standOf(state);
  if (!stand) return;
  const next = stand.inspector.nextRun(line, stand.index);
  const { cut } = stand.inspector.timeline.trace;
  if (next < 0) return mention((words) => wordsOf(words).neverRuns(line, cut));
  if (next <= stand.index) mention((words) => wordsOf(words).firstRun(line));
  goTo(next);
}

/** @param {Write} write */
export function goToWrite({ event }) {
  const stand = standOf(state);
  if (stand) goTo(stand.inspector.timeline.stretchAt(event));
}

/** @param {number} stretch */
function goTo(stretch) {
  const { inspector, play } = state;
  if (!inspector) return;
  together(() => {
    const step = inspector.stepOf(stretch);
    seek(step);
    // Step 0 lights no line of its own, and a fault may light another than the one that has run.
    const isLit = step > 0 && (step !== play?.sighting?.moment?.step || isFaultLine(stretch));
    const isRest = isLit && stretch === inspector.restOf(step);
    update({ cursor: isRest ? undefined : { moment: state.moment, stretch } });
  });
}

/** @param {number} stretch */
function isFaultLine(stretch) {
  return state.inspector?.timeline.stretches[stretch].line === state.play?.sighting?.line;
}

/** The board, the caption and the editor follow the moment. */
function redraw() {
  const [moment, { cursor }] = [{ ...state.moment }, state];
  update({ moment, cursor: cursor && isBetweenSteps(state) ? { ...cursor, moment } : undefined });
}

/** One request at a time, and none while the worker is busy with a Run. */
async function inspect() {
  const { play, attempt } = state;
  if (isAsking || play === asked || !play?.recording || attempt?.phase !== "finished") return;
  [asked, isAsking] = [play, true];
  const text = casesBefore(play) + play.text;
  const inspected = await ask((jobs, hear) => jobs.inspect(attempt.order, hear, text)).catch(
    () => undefined,
  );
  isAsking = false;
  if (inspected) {
    const recorded = /** @type {Inspector["play"]} */ (play);
    together(() => {
      update({ inspector: new Inspector(recorded, inspected, attempt.order) });
      if (state.play === play) redraw();
    });
  }
  if (state.play !== play && state.inspector?.play !== asked) asked = undefined;
  inspect();
}

/**
 * Those that the program had run on when it came to this one.
 * @param {NonNullable<State["play"]>} play
 */
function casesBefore(play) {
  const { exhibit, outcome } = findingOf(state) ?? {};
  if (play !== exhibit || !outcome?.input || !outcome.case || outcome.rule) return play.after ?? "";
  const earlier = readMazes(outcome.input).slice(0, outcome.case.number - 1);
  return earlier.map(({ text, t = 0 }) => toCase(fromRows(text), t)).join("");
}

/** @type {Lens} */
const lens = {
  scene(state) {
    const marked = beliefsOf(state).filter(({ isMarked }) => isMarked);
    return marked.length > 0 ? { sunk: marked.map(({ cell }) => cell) } : {};
  },

  caption(state) {
    const stand = isBetweenSteps(state) && standOf(state);
    if (!stand) return undefined;
    const { inspector, stretch, index } = stand;
    const say = wordsOf(state.words);
    const decision = decisionOf(inspector, stretch);
    const isLast = index === inspector.timeline.stretches.length - 1;
    const parts = [
      say.hasRun(stretch.frame.name),
      decision && say.decided(decision.text, decision.outcome),
      isLast && (inspector.timeline.trace.cut ? say.traceCut : say.ended),
    ];
    return {
      lead: say.lineLead(stretch.line),
      text: say.sentences(parts.flatMap((it) => it || [])),
    };
  },

  light(state, plain) {
    const stand = examinedOf(state) && standOf(state);
    if (!stand || !(isBetweenSteps(state) || plain?.line === stand.stretch.line)) return plain;
    const { inspector, stretch } = stand;
    const own = isBetweenSteps(state) ? undefined : plain;
    const decision = decisionOf(inspector, stretch);
    return {
      line: stretch.line,
      tone: own?.tone,
      values: lineValues(inspector, stretch) || own?.values,
      decided: decision && { ...decision, label: wordsOf(state.words).truth(decision.outcome) },
    };
  },
};
