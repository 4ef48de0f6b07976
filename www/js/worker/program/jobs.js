// What the page can ask of a person's program. The tools and the latest program stay loaded.

/** @import { Examiner, Finding } from "../../../pkg/examiner.js" */
/** @import { Subject } from "../../runner/subject.js" */
/** @import { Runner } from "../../runner/types.js" */
/** @import { Jobs, Order } from "./messages.js" */
import { transcribe } from "../../../pkg/examiner.js";
import { build } from "./build.js";
import { prepare, runnerFor } from "./runners.js";

/** Those of the examiner, so that a trace made here is the one that it has seen. */
const WATCHED = { seconds: 1, output: 128 << 10, watched: true };

/** @type {{ key: string, subject: Subject, examiner: Examiner } | undefined} */
let latest;

/** @type {Jobs} */
export const jobs = {
  prepare,

  async examine(order, report) {
    const { subject, examiner } = built(order, await runnerFor(order, report));
    const { diagnostics = [], notes = [] } = subject.original ?? {};
    const whole = (/** @type {Finding} */ finding) => ({ finding, diagnostics, notes });
    return whole(
      examiner.examine((stage, draft) => report({ stage, draft: draft && whole(draft) })),
    );
  },

  async countCalls(order, report) {
    const { examiner } = build(order, await runnerFor(order, report));
    const comparison = examiner.compare();
    examiner.free();
    return comparison?.calls;
  },

  async play(order, report, text, earlier) {
    const { examiner } = built(order, await runnerFor(order, report));
    const spoilt = earlier ? examiner.playAfter(earlier + text) : undefined;
    return spoilt ? { ...spoilt, after: earlier } : examiner.play(text);
  },

  async inspect(order, report, text) {
    const { subject, examiner } = built(order, await runnerFor(order, report));
    const [inspection, program] = [examiner.inspect(text), subject.original?.program];
    if (!inspection || !program) return undefined;
    const { input, events } = inspection;
    return { inspection, trace: program.trace(input, { ...WATCHED, events }) };
  },

  async tryInput(order, report, input) {
    const { subject } = built(order, await runnerFor(order, report));
    const run = subject.original?.program?.run(input, WATCHED);
    return run ? { run, transcript: transcribe(input, run.output) } : {};
  },
};

/** @type {(order: Order, runner: Runner) => NonNullable<typeof latest>} */
function built(order, runner) {
  const key = JSON.stringify([order.source, order.language, order.dialect]);
  if (latest?.key !== key) {
    latest?.examiner.free();
    latest = { key, ...build(order, runner) };
  }
  return latest;
}
