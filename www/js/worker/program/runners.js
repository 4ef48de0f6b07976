// Starts the tools of each language once: for a Run, or ahead of it while the person types.

/** @import { Language, Tools } from "../../runner/languages.js" */
/** @import { Runner } from "../../runner/types.js" */
/** @import { Order, Progress, Report } from "./messages.js" */
import startExaminer, { prepareCases } from "../../../pkg/examiner.js";
import { LANGUAGES } from "../../runner/languages.js";
import { download } from "../../toolchain/download.js";
import { startRunner } from "../../toolchain/start.js";
import { warmUp } from "./warm-up.js";

/**
 * @typedef {object} Start
 * @property {Promise<Runner>} runner
 * @property {{ progress?: Progress, report?: Report }} news A Run may join a start half way.
 */

/** @type {Partial<Record<Tools, Start>>} */
const starts = {};
/** @type {Set<Language>} Those that have compiled something, or are about to. */
const warm = new Set();
/** @type {Promise<unknown> | undefined} */
let examinerStarted;

/** @type {(order: Order, report: Report) => Promise<void>} */
export async function prepare(order, report) {
  const { language } = order;
  const start = startFor(order);
  const runner = await start.runner;
  // Lets in a Run that has come meanwhile, which is then the warm-up.
  await nextTask();
  if (warm.has(language)) return;
  warm.add(language);
  start.news.report = report;
  warmUp(language, runner);
  for (let portion = 0; prepareCases(portion); portion++) await nextTask();
}

function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Each report is awaited, so that the page knows the stage at which a failure comes.
 * @type {(order: Order, report: Report) => Promise<Runner>}
 */
export async function runnerFor(order, report) {
  warm.add(order.language);
  const { runner, news } = startFor(order);
  news.report = report;
  if (news.progress) await report(news.progress);
  const started = await runner;
  await report({ stage: "compiling" });
  return started;
}

/** @type {(order: Order) => Start} */
function startFor(order) {
  const { tools } = LANGUAGES[order.language];
  /** @type {Start["news"]} */
  const news = {};
  /** @type {Report} */
  const report = (progress) => {
    news.progress = progress;
    return news.report?.(progress);
  };
  const start = async () => {
    const files = await download(order, (done, total) =>
      report({ stage: "downloading", done, total }),
    );
    await report({ stage: "starting" });
    examinerStarted ??= startExaminer({ module_or_path: order.wasm });
    await examinerStarted;
    const runner = await startRunner(tools, files, order.catalogue, (stage) =>
      news.report?.({ stage }),
    );
    news.progress = undefined;
    return runner;
  };
  starts[tools] ??= { news, runner: start() };
  return starts[tools];
}
