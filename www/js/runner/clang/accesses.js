// What an instruction does to the person's variables: the places and the indexes that it uses.

import { isReader } from "./calls.js";
import { callee, isCall, items, operands, resultOf, valueIn, valuesIn } from "./ir.js";
import { layoutOf } from "./layout.js";
import { withOwnNames } from "./repairs.js";

/** @import { Instruction, Routine } from "./ir.js" */

/**
 * One pair of brackets.
 * @typedef {object} Subscript
 * @property {string} index
 * @property {number | {vector: string, elementBytes: number}} size
 * @property {string} name
 * @property {boolean} isOutermost beyond it lies another variable, not the next row
 *
 * @typedef {{pointer: string, writes: boolean, clears?: boolean}} Access
 */

const VECTOR_INDEX = /^@_ZNK?St3__26vectorI(?!bN).*ix(B\w+)?Em$/;

/**
 * The places that an instruction reads or writes.
 * @param {string} text
 * @returns {Access[]}
 */
export function accessesOf(text) {
  const [, operation, list] = /^(?:%\S+ = )?(load|store) (.*)/.exec(text) ?? [];
  if (operation) {
    const [value, pointer] = items(list).map(valueIn);
    return [{ pointer, writes: operation === "store", clears: value === "0" }];
  }
  const symbol = callee(text);
  if (!symbol || !isReader(symbol)) return [];
  return operands(text, symbol).map((operand) => ({ pointer: valueIn(operand), writes: true }));
}

/**
 * The variable whose name stands at an instruction's place.
 * @param {Instruction} [instruction]
 */
export const nameAt = (instruction) =>
  withOwnNames(/^[\w$]+(?:(?:\.|->)[\w$]+)*/.exec(instruction?.source ?? "")?.[0] ?? "");

/**
 * The global or local variable that a pointer points into, or else the value that it is made from.
 * @param {string} pointer
 * @param {Routine} routine
 * @returns {string}
 */
export function rootOf(pointer, routine) {
  const text = routine.definitions.get(pointer) ?? pointer;
  const [, list] = /^getelementptr (?:inbounds |nuw |nusw )*\(?(.*)/.exec(text) ?? [];
  return list ? rootOf(valueIn(items(list)[1]), routine) : pointer;
}

/** @type {(pointer: string, routine: Routine) => boolean} */
export const isLocal = (pointer, { definitions }) =>
  definitions.get(pointer)?.startsWith("alloca") ?? false;

/**
 * Whether a local is only ever read and assigned by name, so that an optimiser knows all about it.
 * @type {(pointer: string, routine: Routine) => boolean}
 */
export const isRegister = (pointer, routine) =>
  isLocal(pointer, routine) &&
  routine.instructions.every(
    ({ text }) =>
      !text.includes(pointer) ||
      !valuesIn(text).includes(pointer) ||
      resultOf(text) === pointer ||
      (!isCall(text) && accessesOf(text)[0]?.pointer === pointer),
  );

/**
 * The global or local array of fixed length that a pointer points into, if it is one.
 * @param {string} pointer
 * @param {Routine} routine
 * @param {string} module
 * @returns {{name: string, size: number, elementBytes: number} | undefined}
 */
export function arrayOf(pointer, routine, module) {
  const root = rootOf(pointer, routine);
  const definition = routine.definitions.get(root) ?? module.split(`\n${root} = `)[1] ?? "";
  const [, size, element] =
    /^(?:alloca|(?:\w+ )*global) \[(\d+) x ((?:\[\d+ x )*[^\s\]]+\]*)\](?!\]|, i32)/.exec(
      definition,
    ) ?? [];
  if (!element) return;
  const name = withOwnNames(/[\w$]+(?="?$)/.exec(root)?.[0] ?? "").replace(/^_Z(?:.*E|L)\d+/, "");
  return { name, size: Number(size), elementBytes: layoutOf(element, module).size };
}

/**
 * The subscripts that lead to a pointer, from left to right.
 * @param {string} pointer
 * @param {Routine} routine
 * @returns {Subscript[]}
 */
export function subscriptsOf(pointer, routine) {
  const definition = routine.definitions.get(pointer) ?? "";
  const name = nameAt(routine.origins.get(pointer));
  const symbol = callee(definition);
  if (symbol && VECTOR_INDEX.test(symbol)) {
    const [vector, index] = operands(definition, symbol).map(valueIn);
    const elementBytes = Number(/dereferenceable\((\d+)\)/.exec(definition)?.[1]);
    const own = { index, size: { vector, elementBytes }, name, isOutermost: true };
    return [...subscriptsOf(vector, routine), own];
  }
  const [, list] = /^getelementptr (?:inbounds |nuw |nusw )*(.*)/.exec(definition) ?? [];
  if (!list) return [];
  const [type, base, first, index] = items(list);
  const outer = subscriptsOf(valueIn(base), routine);
  const size = Number(/^\[(\d+) x /.exec(type)?.[1]);
  if (!size || first !== "i32 0" || !index || pointer.startsWith("%arraydecay")) return outer;
  const isOutermost = !/^ptr (%arrayidx|getelementptr)/.test(base);
  return [...outer, { index: valueIn(index), size, name, isOutermost }];
}

/**
 * The array of characters that a reader fills through this pointer, if it is one.
 * @param {string} pointer
 * @param {Routine} routine
 * @returns {{start: string, size: number, rows: Subscript[]} | undefined} `rows` lead to it
 */
export function bufferOf(pointer, routine) {
  const { definitions } = routine;
  const shifted = /^getelementptr [a-z ]*i8, ptr (%arraydecay\d*),/.exec(
    definitions.get(pointer) ?? "",
  );
  const start = shifted?.[1] ?? pointer;
  const size = /^getelementptr [a-z ]*\[(\d+) x i8\],/.exec(definitions.get(start) ?? "")?.[1];
  if (!size || !start.startsWith("%arraydecay")) return;
  return { start, size: Number(size), rows: subscriptsOf(start, routine) };
}
