// Chooses what the line under the board says.

/** @import { Cell, Moment } from "../../pkg/tempter.js" */
/** @import { State } from "../store.js" */
import { isDeadEnd } from "../board/scene.js";
import { direction, tileAt } from "../model/maze.js";
import { followed } from "../model/player.js";

/**
 * @typedef {"show" | "hide" | "think" | "stop" | "cancel" | "takeBack" | "ask" | "hint"} Offer
 * @typedef {object} Caption
 * @property {string} text
 * @property {string} [lead] In bold, before the text.
 * @property {"cut" | "success"} [tone]
 * @property {Offer[]} [offers] The buttons beside it.
 */

/**
 * @param {State} state
 * @returns {Caption}
 */
export function captionFor(state) {
  const { words, moment, journey, tool, extent } = state;
  const tooLong = state.endless && !extent.complete ? words.endless(extent.progress) : undefined;
  if (state.picking) return { text: words.pickCell, offers: ["cancel"] };
  if (state.proof) return verdictCaption(state);
  if (state.walk) return walkCaption(state, state.walk);
  if (journey) {
    const { step = Infinity } = journey;
    const text = words.travelling(moment.calls, extent.progress, moment.step / step);
    return { text: (journey.step === Infinity && tooLong) || text, offers: ["stop"] };
  }
  if (moment.event === "ready") {
    const isPlacing = tool === "dog" || tool === "door";
    const caption = verdictCaption(state);
    return isPlacing ? { ...caption, text: `${caption.text} ${words.place[tool]}` } : caption;
  }
  if (state.heat && state.playing) return { text: tooLong ?? words.tooFastToSee };
  const { side, moment: shown } = followed();
  const caption = stepCaption(state, shown);
  return side ? { ...caption, lead: `${side} · ${caption.lead}` } : caption;
}

/**
 * @param {State} state
 * @param {Moment} moment
 * @returns {Caption}
 */
export function stepCaption({ words, maze, t, order }, moment) {
  const { event, trail, evidence, stack, calls } = moment;
  const [second, dog] = [trail.length - 1, trail[trail.length - 1]];
  const { steps } = words;
  if (event === "ready") return { text: "" };
  if (event === "arrived")
    return { lead: steps.arrivedLead, text: steps.arrived(t, calls), tone: "success" };
  if (event === "exhausted")
    return { lead: steps.exhaustedLead, text: steps.exhausted(calls), tone: "cut" };
  if (event === "late") return { lead: steps.lateLead, text: steps.late(second, t), tone: "cut" };
  if (evidence) {
    const rule = words.rules[evidence.rule];
    const text = rule.explain(/** @type {any} */ ({ ...evidence.figures, left: t - second }));
    return { lead: steps.cutBy(rule.name), text, tone: "cut" };
  }
  if (event === "returned") {
    const next = order[stack[0].tries.indexOf("waiting")];
    return { lead: steps.returnedLead, text: steps.returned(dog, words.directions[next]) };
  }
  if (isDeadEnd(moment)) return { lead: steps.deadEndLead, text: steps.deadEnd(dog), tone: "cut" };
  const lead = steps.second(second);
  if (second === 0) return { lead, text: steps.first };
  if (tileAt(maze, dog) === "D") return { lead, text: steps.earlyDoor };
  return { lead, text: steps.moved(words.directions[direction(trail[second - 1], dog)], dog) };
}

/**
 * @param {State} state
 * @returns {Caption}
 */
function verdictCaption({ words, verdict, proof, thinking, times, endless, extent }) {
  if (!verdict) return { text: words.thinking };
  const canShow = verdict.path || verdict.reason?.cells || verdict.reason?.kind === "parity";
  /** @type {Offer[]} */
  const offers = proof ? ["hide"] : canShow ? ["show"] : [];
  if (thinking === "gave-up" && times?.unknown.length) offers.push("think");
  if (verdict.reason) return { text: words.reason(verdict.reason), offers };
  if (!verdict.path)
    return { text: thinking === "stuck" ? words.beyondSolver : words.undecided, offers };
  if (proof) return { text: words.onePath(verdict.t), tone: "success", offers };
  return { text: endless && !extent.complete ? words.yesButEndless : words.yes, offers };
}

/**
 * @param {State} state
 * @param {Cell[]} walk
 * @returns {Caption}
 */
function walkCaption({ words, maze, t, advice }, walk) {
  const [second, dog] = [walk.length - 1, walk[walk.length - 1]];
  const { walking } = words;
  const lead = words.steps.second(second);
  if (tileAt(maze, dog) === "D" && second === t) {
    return { lead, text: walking.won, tone: "success", offers: ["takeBack"] };
  }
  if (tileAt(maze, dog) === "D" || second === t) {
    return {
      lead,
      text: second < t ? walking.early : walking.late,
      tone: "cut",
      offers: ["takeBack"],
    };
  }
  /** @type {Offer[]} */
  const offers = ["takeBack", "ask", "hint"];
  if (!advice) return { lead, text: second === 0 ? walking.how : walking.left(t - second), offers };
  const { path, reason } = advice.verdict ?? {};
  if (reason) return { lead: walking.lost, text: words.reason(reason), tone: "cut", offers };
  if (!path) return { lead, text: advice.verdict ? walking.unsure : words.thinking, offers };
  const text = advice.hint
    ? walking.go(words.directions[direction(dog, path[second + 1])])
    : walking.possible;
  return { lead, text, tone: "success", offers };
}
