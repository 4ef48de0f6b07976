// Puts probes into the person's functions, so that one compilation serves both runs and traces.

import { withEntry } from "./entry.js";
import { meterLibrary } from "./fuel.js";
import { isolateGlobals, placeLargeArrays } from "./globals.js";
import { parseModule } from "./ir.js";
import { linesOf, loopHeads } from "./lines.js";
import { packedGlobals } from "./neighbours.js";
import { orderAsGcc } from "./order.js";
import { parametersOf } from "./parameters.js";
import { boundsProbes } from "./probe-bounds.js";
import { callProbes } from "./probe-calls.js";
import { garbageProbes } from "./probe-garbage.js";
import { memoryProbes } from "./probe-memory.js";
import { overflowProbes, wrapping } from "./probe-overflow.js";
import { mayMixStreams, streamProbes, tellOfUnsync } from "./probe-streams.js";
import { Place, RUNTIME } from "./runtime.js";
import { codeOf } from "./source.js";
import { withUnwinding } from "./unwinding.js";
import { Variables } from "./variables.js";
import { Writer } from "./writer.js";

/** @import { Routine } from "./ir.js" */
/** @import { Dialect } from "./toolchain.js" */

/**
 * What the numbers that the probes report stand for.
 * @typedef {object} Legend
 * @property {RoutineEntry[]} routines
 * @property {number[]} loops the routine of each
 * @property {{line: number, column: number}[]} branches
 * @property {SubscriptEntry[]} subscripts
 * @property {import("./neighbours.js").Neighbour[]} neighbours
 * @property {{name?: string}[]} garbage its sources: variables, allocations and shifts
 * @property {{line: number, name: string}[]} garbageUses
 * @property {{line: number, bits: number, source: number}[]} shifts
 * @property {import("./variables.js").Entry[]} variables the globals first
 * @property {number} globals how many of them there are
 * @property {number} dataStart where the large arrays end
 * @property {boolean} catches the program has a handler for exceptions
 *
 * @typedef {object} SubscriptEntry
 * @property {number} line
 * @property {string} name
 * @property {boolean} writes
 * @property {boolean} isFatal
 * @property {number} [elementBytes] of a vector
 * @property {number} [loop] the line of the test that GCC drops for it
 * @property {import("./neighbours.js").Spill} [spill]
 *
 * @typedef {object} RoutineEntry
 * @property {string} name
 * @property {number} line
 * @property {number} lastLine that of its closing brace
 * @property {string} result its type
 * @property {import("./parameters.js").Parameter[]} parameters
 *
 * What the probes of all functions share.
 * @typedef {object} Context
 * @property {Legend} legend
 * @property {string} module all but the functions: the globals and the types
 * @property {Dialect} dialect
 * @property {boolean} isTrial
 * @property {boolean} mixesStreams
 * @property {Set<string>} own the symbols of the person's functions
 * @property {Set<string>} large those of the large arrays
 * @property {Variables} variables
 * @property {Map<string, number>} branches the index of each in the legend, by its place
 */

/** Inlining takes time by the square of a function's length. */
const MOST_INLINED_INSTRUCTIONS = 2000;

/**
 * @param {string} ir
 * @param {string} source
 * @param {Dialect} dialect
 * @param {boolean} isTrial
 */
export function instrument(ir, source, dialect, isTrial) {
  const { routines, rest, metadata } = parseModule(withUnwinding(ir), source);
  const reversedReads = orderAsGcc(routines, dialect);
  const { large, end } = placeLargeArrays(rest);
  const variables = new Variables(metadata);
  const globals = isTrial ? [] : variables.globals(ir);
  /** @type {Legend} */
  const legend = {
    routines: routines.map((routine) => entryOf(routine, rest)),
    ...{ loops: [], branches: [], subscripts: [] },
    ...{ garbage: [], garbageUses: [], shifts: [] },
    neighbours: packedGlobals(rest, source),
    variables: variables.entries,
    globals: globals.length,
    dataStart: end,
    catches: /\bcatch\s*\(/.test(codeOf(source)),
  };
  /** @type {Context} */
  const context = {
    ...{ legend, dialect, isTrial, variables },
    module: rest,
    mixesStreams: mayMixStreams(routines, rest),
    own: new Set(routines.map(({ symbol }) => symbol)),
    large: new Set(large.map(({ symbol }) => symbol)),
    branches: new Map(),
  };
  const module = [
    meterLibrary(context.mixesStreams ? tellOfUnsync(rest) : rest),
    ...routines.map((routine, id) => probed(routine, id, context)),
    table("globals", globals),
    table(
      "neighbours",
      legend.neighbours.map(({ symbol }) => symbol),
    ),
    RUNTIME,
  ].join("\n");

  return {
    module: isolateGlobals(wrapping(withEntry(module, routines)), large),
    legend,
    routines,
    large,
    reversedReads,
  };
}

/**
 * Tells JavaScript where the linker has put these.
 * @type {(name: string, symbols: string[]) => string}
 */
const table = (name, symbols) =>
  `@probe.${name} = constant [${symbols.length} x ptr] [${symbols.map((symbol) => `ptr ${symbol}`)}]`;

/** @type {(routine: Routine, module: string) => RoutineEntry} */
const entryOf = (routine, module) => ({
  name: routine.name,
  line: routine.line,
  lastLine: routine.instructions.reduce((last, { line }) => Math.max(last, line), routine.line),
  result: /(\S+) @/.exec(routine.head)?.[1] ?? "void",
  parameters: parametersOf(routine, module),
});

/**
 * Writes one function out again, with its probes.
 * @param {Routine} routine
 * @param {number} id
 * @param {Context} context
 */
function probed(routine, id, context) {
  const { head, name, blocks, instructions } = routine;
  const out = new Writer(
    routine,
    instructions.length > MOST_INLINED_INSTRUCTIONS ? "noinline" : "",
  );
  const kinds = [
    callProbes(out, context, id),
    garbageProbes(out, context),
    boundsProbes(out, context),
    overflowProbes(out),
  ];
  if (context.mixesStreams) kinds.push(streamProbes(out));
  if (!context.isTrial) kinds.push(memoryProbes(out, context));

  const isShared = name === "main" || /^define (internal|linkonce_odr|weak)/.test(head);
  out.rows.push(isShared ? head : head.replace("define ", "define internal "));
  const lines = linesOf(routine);
  const heads = loopHeads(routine);
  // The variables must stay in the first block, which a probe ends.
  const firstDeed = instructions.find(({ text }) => !/ = alloca [^,]*, align/.test(text));
  for (const block of blocks) {
    out.rows.push(`${block.label}:`);
    let place = heads.has(block) ? context.legend.loops.push(id) - 1 : Place.line;
    for (const instruction of block.instructions) {
      if (instruction === firstDeed) for (const kind of kinds) kind.enter?.();
      const reached = lines.get(instruction);
      if (reached) {
        out.probe("line", reached.line, -reached.cost, place);
        place = Place.line;
      }
      for (const kind of kinds) kind.before?.(instruction);
      const replacement = kinds.flatMap((kind) => kind.instead?.(instruction) ?? [])[0];
      out.rows.push(replacement ?? instruction.text);
      for (const kind of kinds) kind.after?.(instruction);
    }
  }
  return `${out.rows.join("\n")}\n}`;
}
