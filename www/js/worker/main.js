// Runs the jobs in turns, a short slice each, and reads its messages in between.

import { initSync } from "../../pkg/tempter.js";
import { jobs } from "./jobs.js";

/** @type {Map<number, Generator>} In the order of their turns. */
let running = new Map();
// A message to itself yields to the page's messages without the delay of a timer.
const { port1: alarm, port2: bell } = new MessageChannel();
let alarmIsSet = false;

self.onmessage = ({ data: { wasm, id, name, input } }) => {
  if (wasm) initSync({ module: wasm });
  else if (!name) end(id);
  else queue(id, name, input);
  setAlarm();
};

bell.onmessage = () => {
  alarmIsSet = false;
  const [turn] = running;
  if (!turn) return;
  const [id, job] = turn;
  const { value, done } = job.next();
  running.delete(id);
  if (!done) running.set(id, job);
  postMessage({ id, value, done });
  setAlarm();
};

/**
 * @param {number} id
 * @param {keyof typeof jobs} name
 * @param {any} input
 */
function queue(id, name, input) {
  const job = jobs[name](input);
  // The verdict is what people wait for, so it goes to the front.
  if (name === "verdict") running = new Map([[id, job], ...running]);
  else running.set(id, job);
}

/** @param {number} id */
function end(id) {
  running.get(id)?.return(undefined);
  running.delete(id);
}

function setAlarm() {
  if (!alarmIsSet) alarm.postMessage(undefined);
  alarmIsSet = true;
}
