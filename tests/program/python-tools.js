import { runnerFor } from "../examiner/tools.js";

export const runner = await runnerFor("main.py");
export const LIMITS = { seconds: 0.05, output: 1000, events: 100_000 };

export const program = (source) => runner.build(source).program;
export const run = (source, input = "", limits = {}) =>
  program(source).run(input, { ...LIMITS, ...limits });
export const trace = (source, limits) => program(source).trace("", { ...LIMITS, ...limits });
