// Python through Pyodide. The work is done in harness/; this keeps one run from the next.

/** @import { Limits, Program, Runner, Stop, TraceEvent } from "../types.js" */
/** @import { PyodideAPI } from "./interpreter.js" */
import { processFiles } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { Forbidden } from "./sandbox.js";

/**
 * A source as compiled with one set of probes. It is kept here, and Python holds only the latest
 * few, so a program that is dropped leaves nothing there.
 * @typedef {{ key: number, code: string, tidy: boolean }} Executable
 */
/** @typedef {"fuel" | "coverage" | "trace" } Probes */

/**
 * @param {PyodideAPI} pyodide loaded with `sandboxed` from sandbox.js
 * @param {Record<string, string>} harness The files of harness/, by their names.
 * @returns {Runner}
 */
export function pythonRunner(pyodide, harness) {
  const python = new Interpreter(pyodide, harness);
  const beginProcess = processFiles(pyodide);
  let executables = 0;

  /** @type {(job: string, order: object) => any} */
  function read(job, order) {
    try {
      const reply = python.ask(job, order);
      if (python.isLittered) python.restore();
      return reply;
    } catch (error) {
      python.restore();
      // The browser's stack is smaller than the one that Python's parser reckons with.
      if (!isStackOverflow(error)) throw error;
      return { diagnostics: [], notes: [], slips: [], unsupported: { what: "nesting" } };
    }
  }

  /** @type {(source: string, probes: Probes) => any} */
  function compile(source, probes) {
    return read("build", { source, probes, key: executables++ });
  }

  /** @type {(executable: Executable, input: string, limits: Limits) => any} */
  function execute({ key, code, tidy }, input, limits) {
    const strayOutput = beginProcess(input, limits.output);
    const order = { key, limits, lines: input.split("\n").length };
    // Work inside the library, such as a huge power, spends no fuel. A generous clock ends that.
    const attempt = () => python.ask("run", order, 4 + 10 * limits.seconds);
    try {
      let run = attempt();
      if (!run) {
        const hasImported = python.ask("load", { key, code });
        if (hasImported || !tidy) python.save();
        beginProcess(input, limits.output);
        run = attempt();
      }
      if (!tidy || python.isLittered) python.restore();
      run.output += strayOutput();
      return run;
    } catch (error) {
      const stop = stopFor(error);
      return python.askWreck("salvage", { stop }) ?? { output: "", seconds: 0, calls: {}, stop };
    }
  }

  return {
    build(source) {
      const { executable, ...build } = compile(source, "fuel");
      if (!executable) return build;
      /** @type {Partial<Record<Probes, Executable>>} */
      const compiled = { fuel: executable };
      const probed = (/** @type {Probes} */ probes) =>
        /** @type {Executable} */ ((compiled[probes] ??= compile(source, probes).executable));
      /** @type {Program["branches"] | undefined} */
      let branches;
      /** @type {Program} */
      const program = {
        language: "python",

        get branches() {
          branches ??= read("list_branches", { source }).branches;
          return branches ?? [];
        },
        run: (input, limits) =>
          execute(probed(limits.coverage ? "coverage" : "fuel"), input, limits),
        trace(input, limits) {
          const trace = execute(probed(limits.callsOnly ? "fuel" : "trace"), input, limits);
          return { cut: false, variables: [], ...trace, events: (trace.events ?? []).map(toEvent) };
        },
      };
      return { ...build, program };
    },
  };
}

/**
 * @param {unknown} error that has taken the interpreter down
 * @returns {Stop}
 */
function stopFor(error) {
  if (isStackOverflow(error)) return { kind: "endless-recursion" };
  const isRefusal = error instanceof Forbidden && error.message !== "_abort_js";
  return isRefusal ? { kind: "unsupported", what: "system" } : { kind: "abort" };
}

/** @param {unknown} error Firefox has a name of its own for it. */
function isStackOverflow(error) {
  return error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
}

/**
 * The commonest events cross in short: a line as its number, a read or a write as a list.
 * @type {(event: TraceEvent | number | any[]) => TraceEvent}
 */
function toEvent(event) {
  if (typeof event === "number") return { kind: "line", line: event };
  if (!Array.isArray(event)) return event;
  const [kind, line, variable, frame, path, value, type] = event;
  const access =
    frame === null
      ? { kind, line, variable, path, value }
      : { kind, line, variable, frame, path, value };
  return type ? { ...access, type } : access;
}
