// Asks the solver about the maze on the board: the verdict for T, and every T that works.

import { state, update, watch } from "../store.js";
import { Lane } from "./jobs.js";
import { toRows } from "./maze.js";

export const THINKING_SECONDS = 10;
const LONGER_SECONDS = 60;

const verdictLane = new Lane();
const timesLane = new Lane();

export function startAnswers() {
  // First, so that no job for the old maze is left when those for the new one arrive.
  watch(["maze"], () => timesLane.cancel());
  watch(["maze", "t"], () => askVerdict(THINKING_SECONDS));
  watch(["maze"], () => {
    update({ times: undefined, proof: false });
    askTimes(THINKING_SECONDS);
  });
}

/** Carries on from where the solver gave up. */
export function thinkLonger() {
  if (state.verdict?.answer === "UNKNOWN") askVerdict(LONGER_SECONDS);
  askTimes(LONGER_SECONDS);
}

/** @param {number} seconds */
function askVerdict(seconds) {
  update({ verdict: undefined });
  const input = { text: toRows(state.maze), t: state.t, seconds };
  verdictLane.start("verdict", input, (verdict) => update({ verdict }));
}

/** @param {number} seconds */
function askTimes(seconds) {
  update({ thinking: "busy" });
  timesLane.start("times", { text: toRows(state.maze), seconds }, ({ stuck, ...times }, done) => {
    const open = times.unknown.length;
    if (open !== state.times?.unknown.length) update({ times });
    if (done) update({ thinking: open === 0 ? "done" : stuck ? "stuck" : "gave-up" });
    if (state.verdict?.answer === "UNKNOWN" && !times.unknown.includes(state.t))
      askVerdict(seconds);
  });
}
