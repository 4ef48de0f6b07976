// The probes of coverage, and of the trace of memory. watcher.js is their other side.

import { accessesOf, isLocal, rootOf } from "./accesses.js";
import { pointer, State, TAKEN, word } from "./addresses.js";
import { decisionsOf } from "./branches.js";
import {
  allocationIn,
  argumentsOf,
  blockWrite,
  isAccessor,
  isDestructor,
  isRelease,
} from "./calls.js";
import { callee, isCall, resultOf, valuesIn } from "./ir.js";

/** @import { Context } from "./instrument.js" */
/** @import { Declaration, Instruction } from "./ir.js" */
/** @import { Probes, Writer } from "./writer.js" */

const WANTED = "i1 %probe.traces";
const BIT_REFERENCE = /^@_ZNKSt3__2\d+__bit_(const_)?reference.*cvb/;
const BIT_TEST = /^@_ZNKSt3__26bitset.*(4test|ix)B/;
const SEARCH = /^@_ZNK?St3__2\d+(unordered_)?(multi)?(set|map)I.*E(5count|4find)B/;

/**
 * @param {Writer} out
 * @param {Context} context
 * @returns {Probes}
 */
export function memoryProbes(out, { legend, own, variables, branches }) {
  const { routine, rows } = out;
  const decisions = decisionsOf(routine);
  const declarations = declarationsOf(routine.instructions, variables);
  // What a constructor is given is not yet an object, and is soon copied to its place.
  const isShown = (/** @type {Declaration} */ at) =>
    variables.isShown(at) && !(at.node.name === "this" && routine.head.includes(" returned "));
  const named = new Set(
    [...declarations.values()].flat().flatMap((at) => (isShown(at) ? [at.pointer] : [])),
  );
  /**
   * A macro has all its branches at one place.
   * @type {Map<string, number>}
   */
  const repeats = new Map();
  /** @param {string} value */
  const address = (value) => out.asWord("ptr", value);

  /** @param {Declaration} declaration */
  function declare(declaration) {
    if (!isShown(declaration)) return;
    const { index, lengths } = variables.local(declaration, routine);
    lengths.forEach((length, place) => {
      rows.push(
        `store i32 ${out.compute(`load i32, ptr ${length}`)}, ${word(State.arguments + place)}`,
      );
    });
    const [, offset = 0] = /plus_uconst, (\d+)/.exec(declaration.expression) ?? [];
    const start = declaration.expression.includes("deref")
      ? out.compute(`load i32, ptr ${declaration.pointer}`)
      : address(declaration.pointer);
    out.probe(
      "declared",
      WANTED,
      index,
      offset ? out.compute(`add i32 ${start}, ${offset}`) : start,
    );
  }

  /** @param {Instruction} instruction */
  function decide(instruction) {
    const decision = decisions.get(instruction);
    if (!decision) return;
    const { condition, isNegated, line, column } = decision;
    const repeat = repeats.get(`${line}:${column}`) ?? 0;
    repeats.set(`${line}:${column}`, repeat + 1);
    // The instances of a template share their branches.
    const key = `${line}:${column}:${repeat}`;
    const branch = branches.get(key) ?? legend.branches.push({ line, column }) - 1;
    branches.set(key, branch);
    const isFalse = isNegated ? condition : out.compute(`xor i1 ${condition}, true`);
    out.probe("decide", WANTED, branch, pointer(TAKEN + 2 * branch), `i1 ${isFalse}`);
  }

  /** @param {Instruction} instruction */
  function afterCall({ text, line }) {
    const symbol = callee(text) ?? "";
    const allocation = allocationIn(text);
    if (allocation) {
      const size = allocation.factors.reduce((a, b) => out.compute(`mul i32 ${a}, ${b}`));
      out.probe("allocated", WANTED, address(resultOf(text) ?? ""), size);
    } else if (BIT_REFERENCE.test(symbol)) {
      const [reference] = argumentsOf(text);
      const segment = out.compute(`load i32, ptr ${reference}`);
      const mask = out.compute(
        `load i32, ptr ${out.compute(`getelementptr i32, ptr ${reference}, i32 1`)}`,
      );
      out.probe(
        "loadedBit",
        WANTED,
        line,
        segment,
        out.compute(`call i32 @llvm.cttz.i32(i32 ${mask}, i1 false)`),
      );
    } else if (BIT_TEST.test(symbol) && text.includes(" i1 @")) {
      const [bits, index] = argumentsOf(text);
      out.probe("loadedBit", WANTED, line, address(bits), index);
    } else if (SEARCH.test(symbol)) {
      const [container, key] = argumentsOf(text);
      const count = symbol.includes("E5countB") ? (resultOf(text) ?? -1) : -1;
      out.probe("sought", WANTED, line, address(container), address(key), count);
    }
  }

  /** @param {Instruction} instruction */
  function markChange({ text, line }) {
    const symbol = callee(text);
    if (!isCall(text) || own.has(symbol ?? "") || isAccessor(symbol) || isDestructor(symbol))
      return;
    rows.push(`store i32 ${line || routine.line}, ${word(State.changedAt)}`);
  }

  return {
    enter() {
      rows.push(
        `%probe.traces = icmp ne i32 ${out.compute(`load i32, ${word(State.tracing)}`)}, 0`,
      );
    },

    before(instruction) {
      const { text } = instruction;
      decide(instruction);
      const symbol = callee(text);
      if (isDestructor(symbol)) out.probe("destroyed", WANTED, address(argumentsOf(text)[0]));
      if (isRelease(symbol)) out.probe("freed", WANTED, address(argumentsOf(text)[0]));
      if (symbol === "@llvm.stackrestore.p0")
        out.probe("unwound", WANTED, address(argumentsOf(text)[0]));
      // Before the call too, since the library may call the person's code.
      if (!instruction.fills) markChange(instruction);
    },

    after(instruction) {
      const { text, line, fills } = instruction;
      const declared = declarations.get(instruction);
      for (const declaration of declared ?? []) declare(declaration);
      if (fills || declared) return;
      if (isCall(text)) {
        markChange(instruction);
        return afterCall(instruction);
      }
      const [{ pointer: place, writes } = {}] = accessesOf(text);
      if (!place || !line) return;
      const root = rootOf(place, routine);
      if (isLocal(root, routine) && !named.has(root)) return;
      if (writes) out.probe("stored", WANTED, line, address(place));
      else if (place !== root || !(isLocal(root, routine) || root.startsWith("@"))) {
        if (/ = load (volatile )?i\d/.test(text)) out.probe("loaded", WANTED, line, address(place));
      }
    },
  };
}

/**
 * The variables that begin after each instruction: the one that gives them their first value or
 * their garbage. Until then they hold whatever an earlier call has left.
 * @param {Instruction[]} instructions
 * @param {Context["variables"]} variables
 */
function declarationsOf(instructions, variables) {
  /** @type {Map<Instruction, Declaration[]>} */
  const starts = new Map();
  /** @type {Map<string, Instruction[]>} */
  const waiting = new Map();
  /** @type {(at: Instruction, declarations: Instruction[]) => void} */
  const begin = (at, declarations) => {
    starts.set(at, [
      ...(starts.get(at) ?? []),
      ...declarations.flatMap(({ declares }) => declares ?? []),
    ]);
  };
  for (const instruction of instructions) {
    const { text, declares, fills } = instruction;
    if (declares && (declares.node.arg || declares.expression.includes("deref"))) {
      begin(instruction, [instruction]);
    } else if (declares) {
      waiting.set(declares.pointer, [...(waiting.get(declares.pointer) ?? []), instruction]);
    }
    for (const value of valuesIn(text)) {
      const declarations = waiting.get(value);
      if (!declarations || (fills && variables.isReference(declarations[0].declares))) continue;
      waiting.delete(value);
      const written = text.startsWith("store ")
        ? accessesOf(text)[0].pointer
        : blockWrite(text)?.start;
      if (written === value) begin(instruction, declarations);
      else for (const declaration of declarations) begin(declaration, [declaration]);
    }
  }
  return starts;
}
