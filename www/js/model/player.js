// The clock of the search. Rust runs in strides; this decides how many fit in a frame.

/** @import { Cell, Moment, Rule } from "../../pkg/tempter.js" */
import { Search, Timeline } from "../../pkg/tempter.js";
import { state, update, watch } from "../store.js";
import { continueFirstPass, restartFirstPass } from "./first-pass.js";
import { toRows } from "./maze.js";

export const SPEEDS = [1, 2, 4, 8, 30, 200, 10_000, 1_000_000, Infinity];
/** From this speed on, and after this many calls, the board shows heat in place of steps. */
const HOT = 1000;
/** What is left of a 60 Hz frame after drawing. */
const WORK_MS = 8;
/** A jump that takes longer than this shows its progress. */
const LONG_JUMP_MS = 150;

/** @type {Timeline[]} The search on the board and, in a race, its rival. */
let timelines = [];
/** @type {{ step?: number, since: number, hot: boolean } | undefined} With no step, it seeks an event. */
let journey;
let stepsOwed = 0;
let latestFrame = 0;
let isAwake = false;

export function startPlayer() {
  watch(["maze", "t", "rules", "order"], () => {
    for (const timeline of timelines) timeline.free();
    timelines = [timelineFor(state.rules)];
    if (state.tab === "race") timelines.push(timelineFor(state.rival));
    journey = undefined;
    restartFirstPass();
    update({ playing: false, picking: false });
    publish(false);
    wake();
  });
  watch(["tab", "rival"], ({ tab, rival }) => {
    if (tab !== "race" && timelines.length === 1) return;
    const step = clock();
    timelines.splice(1)[0]?.free();
    if (tab === "race") timelines.push(timelineFor(rival));
    restartFirstPass();
    aimAll(step, Boolean(state.heat));
    setOff();
  });
}

/** The step that the page is at, or on its way to. */
export function clock() {
  return journey?.step ?? Math.max(...timelines.map((timeline) => timeline.step()));
}

/** @param {Moment} moment */
export function isOver({ event }) {
  return event === "arrived" || event === "exhausted";
}

/** The search that the caption and the counter follow: in a race, the rival once it runs alone. */
export function followed() {
  const { moment, extent, rivalMoment, rivalExtent } = state;
  return rivalMoment && rivalExtent && isOver(moment) && rivalMoment.step > moment.step
    ? { side: "B", moment: rivalMoment, extent: rivalExtent }
    : { side: rivalMoment && "A", moment, extent };
}

/** Whether every search on the page has ended. */
export function hasEnded() {
  return isOver(state.moment) && isOver(state.rivalMoment ?? state.moment);
}

export function togglePlay() {
  if (state.playing || state.journey) return pause();
  if (hasEnded()) seek(0);
  [stepsOwed, latestFrame] = [1, performance.now()];
  takeBoard();
  update({ playing: true });
  wake();
}

export function pause() {
  // A race must stop with both searches on one step.
  const steps = timelines.map((timeline) => timeline.step());
  aimAll(journey ? Math.min(...steps) : clock(), Boolean(state.heat));
  update({ playing: false });
  setOff();
}

/**
 * @param {number} step
 * @param {boolean} [hot] Whether to arrive with the heat map showing.
 */
export function seek(step, hot = false) {
  aimAll(Math.max(step, 0), hot);
  go();
}

/** @param {number} steps */
export function stepBy(steps) {
  seek((state.journey ? state.moment.step : clock()) + steps);
}

export function jumpToEnd() {
  seek(Infinity, true);
}

export function nextCut() {
  nextCutBy(state.rules);
}

/** @param {Rule[]} rules */
export function nextCutBy(rules) {
  seekEvent((timeline) => timeline.aimAtCut({ rules }));
}

export function finishCall() {
  seekEvent((timeline) => timeline.aimAtReturn(Math.max(state.moment.trail.length - 1, 0)));
}

/** @param {Cell} cell */
export function runToCell(cell) {
  seekEvent((timeline) => timeline.aimAtVisit(...cell));
}

export function firstDifference() {
  seekEvent((timeline) => timeline.aimAtDifference({ rules: state.rival }));
}

/**
 * @param {number} levels
 * @param {number} room
 */
export function treeOfCalls(levels, room) {
  return timelines[0].tree(levels, room);
}

/** @param {Rule[]} rules */
export function timelineFor(rules) {
  return new Timeline(new Search(toRows(state.maze), state.t, { rules, order: state.order }));
}

/** @param {(timeline: Timeline) => void} aim */
function seekEvent(aim) {
  aim(timelines[0]);
  journey = { since: performance.now(), hot: false };
  go();
}

/**
 * @param {number} step
 * @param {boolean} hot
 */
function aimAll(step, hot) {
  for (const timeline of timelines) timeline.aimAtStep(step);
  journey = { step, since: performance.now(), hot };
}

function go() {
  takeBoard();
  update({ playing: false });
  setOff();
}

function takeBoard() {
  update({ proof: false, picking: false, tool: state.tool === "walk" ? "wall" : state.tool });
}

function wake() {
  if (!isAwake) requestAnimationFrame(frame);
  isAwake = true;
}

function frame() {
  isAwake = false;
  const began = performance.now();
  if (journey) travel(began + WORK_MS);
  else if (state.playing) play(began + WORK_MS);
  const scouting = continueFirstPass(timelines, began, began + WORK_MS);
  if (journey || state.playing || scouting) wake();
}

/** Tries to arrive before the event's handler returns, which a single step always does. */
function setOff() {
  travel(performance.now() + WORK_MS);
  wake();
}

/** @param {number} deadline */
function play(deadline) {
  const now = performance.now();
  // Frames stop in a hidden tab; the search must not leap when they resume.
  stepsOwed += (state.speed * Math.min(now - latestFrame + 0.01, 100)) / 1000;
  latestFrame = now;
  if (stepsOwed < 1) return;
  const stride = Math.min(...timelines.map((timeline) => timeline.stride()));
  for (let target = clock(); target === clock() && stepsOwed >= 1; ) {
    const steps = Math.min(Math.floor(stepsOwed), stride);
    [target, stepsOwed] = [target + steps, stepsOwed - steps];
    for (const timeline of timelines) {
      timeline.aimAtStep(target);
      while (!timeline.travel());
    }
    if (performance.now() > deadline) break;
  }
  // What the machine could not manage in this frame is not owed.
  if (stepsOwed >= 1) stepsOwed = 0;
  publish(state.speed >= HOT);
  if (hasEnded()) update({ playing: false });
}

/** @param {number} deadline */
function travel(deadline) {
  if (!journey) return;
  const { hot, since } = journey;
  do {
    if (journey.step === undefined) {
      if (timelines[0].travel()) aimAll(timelines[0].step(), hot);
    } else {
      // The search that is behind goes first, so that a race stays level.
      const byStep = [...timelines].sort((a, b) => a.step() - b.step());
      if (byStep.every((timeline) => timeline.travel())) journey = undefined;
    }
  } while (journey && performance.now() < deadline);
  if (!journey) publish(hot);
  else if (performance.now() - since > LONG_JUMP_MS) publish(true);
}

/** @param {boolean} hot */
function publish(hot) {
  const [moment, rivalMoment] = timelines.map((timeline) => timeline.moment());
  const [extent, rivalExtent] = timelines.map((timeline) => timeline.extent());
  const isHot = hot && Math.max(moment.calls, rivalMoment?.calls ?? 0) >= HOT;
  const [heat, rivalHeat] = isHot ? timelines.map((timeline) => timeline.visits()) : [];
  update({ moment, rivalMoment, extent, rivalExtent, heat, rivalHeat, journey });
}
