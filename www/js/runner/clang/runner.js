// C and C++: Clang turns the source into LLVM IR, probes go in, and LLD makes a WASI program of it.

import { LARGE_ARRAYS } from "./addresses.js";
import { errorAbout, linkerDiagnostics } from "./diagnostics.js";
import { MOST_GLOBAL_BYTES } from "./globals.js";
import { foreignCodeIn, notesOn, unsupportedIn } from "./habits.js";
import { instrument } from "./instrument.js";
import { mayBeIrreducible } from "./lines.js";
import { linker } from "./linker.js";
import { runWithoutLuck } from "./luck.js";
import { Machine } from "./machine.js";
import { Process } from "./process.js";
import { inlineRecursionsIn, notesOnC, refusalsIn } from "./refusals.js";
import { withOwnNames } from "./repairs.js";
import { translate } from "./translation.js";

/** @import { Build, Limits, Program } from "../types.js" */
/** @import { Wasi } from "./machine.js" */
/** @import { Dialect } from "./toolchain.js" */
/** @import { Clang, Options } from "./translation.js" */

/**
 * @typedef {object} Executable plain data
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Dialect} dialect
 * @property {import("./instrument.js").Legend} legend
 */

/** @param {Clang & {wasi: Wasi}} tools */
export function clangRunner(tools) {
  const compile = compiler(tools);
  return {
    /**
     * @param {string} source
     * @param {Options} [options]
     * @returns {Build}
     */
    build(source, options) {
      const { executable, ...messages } = compile(source, options);
      return { program: executable && load(executable, tools.wasi), ...messages };
    },
  };
}

/**
 * @param {Executable} executable
 * @param {Wasi} wasi
 * @returns {Program}
 */
export function load({ bytes, dialect, legend }, wasi) {
  const module = new WebAssembly.Module(bytes);
  /** @param {string} input @param {Limits & {events?: number}} limits */
  const trace = (input, limits) =>
    runWithoutLuck((luck, isTraced) => {
      const machine = Machine.for(wasi, module, legend.dataStart);
      const allowed = isTraced ? limits : { ...limits, events: 0 };
      return new Process(legend, machine, wasi, input, allowed, luck).run();
    }, legend);
  return {
    language: dialect,
    branches: legend.branches,
    run: (input, limits) => trace(input, { ...limits, events: 0 }),
    trace,
  };
}

/**
 * @param {Clang} clang
 * @returns {(source: string, options?: Options) => Omit<Build, "program"> & {executable?: Executable}}
 */
export function compiler(clang) {
  const link = linker(clang.llvm);
  return (original, options = {}) => {
    const translation = translate(clang, original, options);
    const { ir, source, dialect, diagnostics, notes, slips } = translation;
    const unsupported = ir === undefined ? unsupportedIn(translation) : foreignCodeIn(ir, source);
    if (unsupported) return { diagnostics: [], notes, slips, unsupported };
    const messages = { diagnostics, notes, slips };
    if (ir === undefined) return messages;

    const isTrial = options.trial ?? false;
    const { module, legend, routines, large, reversedReads } = instrument(
      ir,
      source,
      dialect,
      isTrial,
    );
    notes.push(...notesOn(translation, original, routines));
    if (!options.dialect) notes.push(...notesOnC(translation));
    for (const line of reversedReads) notes.push({ kind: "reversed-reads", line });
    slips.push(...refusalsIn(translation));
    for (const diagnostic of diagnostics.filter(({ code }) => code === "missing-return")) {
      diagnostic.name = legend.routines.find(({ lastLine }) => lastLine === diagnostic.line)?.name;
    }
    if (legend.dataStart - LARGE_ARRAYS > MOST_GLOBAL_BYTES) {
      const [{ symbol }] = large.sort((a, b) => b.size - a.size);
      diagnostics.push(
        errorAbout(
          withOwnNames(symbol.replace(/.*[@.]/, "")),
          source,
          "huge-array",
          "array is too large",
        ),
      );
      return messages;
    }
    if (!legend.routines.some(({ name }) => name === "main")) {
      diagnostics.push({ severity: "error", code: "no-main", message: "undefined symbol: main" });
      return messages;
    }
    const [unlinked] = dialect === "c" && !isTrial ? inlineRecursionsIn(routines, source) : [];
    if (unlinked && (options.dialect || notes.some(({ kind }) => kind === "c-only"))) {
      return { diagnostics: [...diagnostics, unlinked], notes: [], slips };
    }
    if (unlinked?.line) notes.push({ kind: "cpp-only", line: unlinked.line });
    const isReducible = !routines.some(mayBeIrreducible);
    const { product, messages: printed } = link(module, dialect, legend.dataStart, isReducible);
    if (product) return { ...messages, executable: { bytes: product, dialect, legend } };
    return { ...messages, diagnostics: [...diagnostics, ...linkerDiagnostics(printed, source)] };
  };
}
