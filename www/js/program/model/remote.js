// The page's end of the worker that runs a person's program.

/** @import { Remote } from "../../../vendor/comlink.js" */
/** @import { Jobs, Order, Progress, Report } from "../../worker/program/messages.js" */
import { proxy, wrap } from "../../../vendor/comlink.js";
import { spawnProgramWorker } from "../../assets.js";

/** Why a request got no answer. */
export class Interruption extends Error {
  /** @type {(reason: "stopped" | "silent" | "failed", detail?: string) => Interruption} */
  static of = (reason, detail) => Object.assign(new Interruption(detail), { reason });
  /** @type {"stopped" | "silent" | "failed"} */
  reason = "failed";
}

/** Runs are limited by fuel, so only a fault of ours or a dead line keeps it silent for this long. */
const PATIENCE_MS = 90_000;
/** A compiler says nothing while it works, which takes a slow or busy device minutes. */
const SILENT_STAGES = ["starting", "precompiling", "compiling"];
const LONG_PATIENCE_MS = 600_000;

/** @type {Set<(why: Interruption) => void>} A worker that is ended answers no call. */
const waiting = new Set();
/** @type {{ worker: Worker, jobs: Remote<Jobs> } | undefined} */
let connection;
let watchdog = 0;
let patience = PATIENCE_MS;

/** @type {(order: Order, report: Report) => ReturnType<Jobs["examine"]>} */
export function examine(order, report) {
  return ask((jobs, hear) => jobs.examine(order, hear), report);
}

/** @type {(order: Order) => ReturnType<Jobs["countCalls"]>} */
export function countCalls(order) {
  return ask((jobs, hear) => jobs.countCalls(order, hear));
}

/** @type {(order: Order, text: string, earlier?: string) => ReturnType<Jobs["play"]>} */
export function playCase(order, text, earlier) {
  return ask((jobs, hear) => jobs.play(order, hear, text, earlier));
}

/** @type {(order: Order) => ReturnType<Jobs["prepare"]>} */
export function prepare(order) {
  return ask((jobs, hear) => jobs.prepare(order, hear));
}

/** Ends the worker, whatever it is doing. The next request starts another. */
export function interrupt(why = Interruption.of("stopped")) {
  connection?.worker.terminate();
  connection = undefined;
  patience = PATIENCE_MS;
  for (const reject of waiting) reject(why);
  waiting.clear();
  expectWord();
}

/**
 * @template Answer
 * @param {(jobs: Remote<Jobs>, hear: Report) => Promise<Answer>} call
 * @param {Report} [report]
 * @returns {Promise<Answer>}
 */
export function ask(call, report) {
  return new Promise((resolve, reject) => {
    connection ??= connect();
    waiting.add(reject);
    expectWord();
    /** @param {Progress} progress It has a channel of its own, and may come after the answer. */
    const hear = (progress) => {
      patience = SILENT_STAGES.includes(progress.stage) ? LONG_PATIENCE_MS : PATIENCE_MS;
      if (!waiting.has(reject)) return;
      expectWord();
      report?.(progress);
    };
    call(connection.jobs, proxy(hear)).then(
      (answer) => {
        waiting.delete(reject);
        expectWord();
        resolve(answer);
      },
      // After an error, an interpreter may be in any state.
      (error) => interrupt(Interruption.of("failed", `${error}`)),
    );
  });
}

function connect() {
  const worker = spawnProgramWorker();
  worker.onerror = (event) => {
    event.preventDefault();
    if (worker === connection?.worker) interrupt(Interruption.of("failed", event.message));
  };
  return { worker, jobs: /** @type {Remote<Jobs>} */ (wrap(worker)) };
}

function expectWord() {
  clearTimeout(watchdog);
  if (waiting.size > 0) watchdog = setTimeout(() => interrupt(Interruption.of("silent")), patience);
}
