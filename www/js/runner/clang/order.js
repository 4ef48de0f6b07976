// The language leaves open in which order operands are worked out. Clang goes from left to right,
// and GCC, for the arguments of a call, from right to left. This moves Clang's code into GCC's order.

import { isRegister, rootOf } from "./accesses.js";
import { isAccessor, isReader } from "./calls.js";
import { bodyOf, callee, isCall, operands, resultOf, valuesIn } from "./ir.js";

/** @import { Block, Instruction, Routine } from "./ir.js" */
/** @import { Dialect } from "./toolchain.js" */

/**
 * An instruction, or the label that begins a block.
 * @typedef {Instruction & {block?: Block}} Row
 */

/** Each of these belongs to one expression. */
const TEMPORARY = /^%(ref\.tmp|agg\.tmp|byval-temp|indirect-arg-temp|\.compoundliteral)\d*$/;
/** Once all arguments are worked out, Clang fetches or copies those that are structs. */
const HANDS_OVER = /^(%\S+ = (getelementptr|load) .*%(coerce\.dive|agg\.tmp)|call .*%byval-temp)/;
/** `<<`, `>>` and `[]` go from left to right. */
const ORDERED_OPERATOR = /^@(_Z(N.*)?(ls|rs|ix)[EBI]|_Z(ls|rs)|llvm\.)/;
const COMMUTATIVE = /^%\S+ = (?:add|mul|and|or|xor|icmp) [a-z ]*i\d+ (%\d+), (%\S+)$/;

/**
 * @param {Routine[]} routines are changed
 * @param {Dialect} dialect
 * @returns {number[]} the lines on which several operands read the input, which few people expect
 */
export function orderAsGcc(routines, dialect) {
  /** @type {Set<string | undefined>} */
  const readers = new Set();
  /** @param {Instruction} instruction */
  const reads = ({ text }) => isReader(callee(text)) || readers.has(callee(text));
  const changes = routines.flatMap((routine) => reorder(routine, dialect));
  if (changes.length === 0) return [];
  for (let known = -1; known < readers.size; ) {
    known = readers.size;
    for (const { symbol, instructions } of routines)
      if (instructions.some(reads)) readers.add(symbol);
  }
  return changes.flatMap(({ line, parts }) =>
    parts.filter((part) => part.some(reads)).length > 1 ? [line] : [],
  );
}

/**
 * @param {Routine} routine
 * @param {Dialect} dialect
 */
function reorder(routine, dialect) {
  /** @type {Row[]} */
  const rows = routine.blocks.flatMap((block) => [
    { text: "", line: 0, source: "", before: "", block },
    ...block.instructions,
  ]);
  /** @param {Row[]} part */
  const isVariable = ([{ text }, ...rest]) =>
    rest.length === 0 && isRegister(/ = load \S+, ptr (%\S+),/.exec(text)?.[1] ?? "", routine);
  const changes = [];
  for (let at = 0; at < rows.length; at++) {
    const { parts = [], end = at } = operandsAt(rows, at, dialect, routine) ?? {};
    if (parts.length < 2 || !parts.flat().some(hasEffect) || !areIndependent(parts)) continue;
    // GCC keeps such a variable in a register, and reads it when it is needed.
    const moved = [
      ...parts.filter((part) => !isVariable(part)).reverse(),
      ...parts.filter(isVariable),
    ].flat();
    rows.splice(end - moved.length, moved.length, ...moved);
    changes.push({ line: rows[at].line, parts });
  }
  if (changes.length > 0) rebuild(routine, rows);
  return changes;
}

/**
 * The code of each operand that GCC takes the other way round, and where the last one ends.
 * @param {Row[]} rows
 * @param {number} at
 * @param {Dialect} dialect
 * @param {Routine} routine
 * @returns {{parts: Row[][], end: number} | undefined}
 */
function operandsAt(rows, at, dialect, routine) {
  const { definitions } = routine;
  const { text, source, line } = rows[at];
  if (!line) return;
  /** @type {(operand: string, end: number, from?: number) => number} */
  const startOf = (operand, end, from = end) =>
    sliceStart(operand, rows[at], rows, from, end, routine);
  /** @type {(starts: number[], end: number) => {parts: Row[][], end: number} | undefined} */
  const cut = (starts, end) =>
    starts.every((start, place) => start < (starts[place + 1] ?? end))
      ? { parts: starts.map((start, place) => rows.slice(start, starts[place + 1] ?? end)), end }
      : undefined;

  if (isCall(text)) {
    const symbol = callee(text) ?? /%[\w.]+(?=\()/.exec(text)?.[0];
    const isBraced = /^[^(]*\{/.test(source);
    if (!symbol || isBraced || ORDERED_OPERATOR.test(symbol)) return;
    let end = at;
    while (HANDS_OVER.test(rows[end - 1].text)) end--;
    const starts = operands(text, symbol).map((operand) => startOf(operand, end, at));
    return cut(
      starts.filter((start) => start < end),
      end,
    );
  }
  // In `sum + search()`, the variable is read last.
  const [, left, right] = COMMUTATIVE.exec(text) ?? [];
  if (/^load \S+, ptr @/.test(definitions.get(left) ?? "")) {
    const start = startOf(right, at);
    if (resultOf(rows[start - 1].text) === left) return cut([start - 1, start], at);
  }
  // C finds the place of `a[n++] = f()` or `a[n++] = n` before it calls or reads.
  const [, value] = /^store \S+ (%\S+), ptr %arrayidx/.exec(text) ?? [];
  if (
    dialect === "c" &&
    /^(call|load \S+, ptr %\w+(\.addr)?,)/.test(definitions.get(value) ?? "")
  ) {
    const place =
      rows.findLastIndex((row, index) => index < at && resultOf(row.text) === value) + 1;
    if (/^=[^=]/.test(source)) return cut([startOf(value, place), place], at);
  }
}

/**
 * The first row of an operand's backward slice. Only what stands to the right of its user counts,
 * which leaves out the object of a method.
 * @param {string} operand
 * @param {Row} user
 * @param {Row[]} rows
 * @param {number} from where the search begins
 * @param {number} end of all the operands' own code
 * @param {Routine} routine
 */
function sliceStart(operand, { line, before }, rows, from, end, routine) {
  const needed = new Set(valuesIn(operand));
  /** @type {string[]} */
  const labels = [];
  let start = end;
  for (let at = from - 1; at > 0 && needed.size > 0; at--) {
    const row = rows[at];
    if (row.line && (row.line - line || row.before.length - before.length) < 0) break;
    if (row.block && start < end) labels.push(`%${row.block.label}`);
    const values = valuesIn(row.text);
    const isJump = row.text.startsWith("br ");
    const isNeeded = isJump
      ? values.some((value) => needed.has(value))
      : needed.has(resultOf(row.text) ?? "") ||
        values.some((value) => {
          const root = rootOf(value, routine);
          return TEMPORARY.test(root) && needed.has(root);
        });
    if (!isNeeded || / = alloca |^%this1 /.test(row.text)) continue;
    if (at < end) start = at;
    // A value that two ways give needs the jumps that lead to it, and not those before them.
    const isPhi = row.text.includes(" = phi ");
    const inputs = isPhi ? valuesIn(row.text.replace(/, %\S+ \]/g, "")) : values;
    if (isPhi) labels.push(`%${rows[at - 1].block?.label}`);
    for (const value of [...inputs, ...labels.splice(0)]) needed.add(value);
  }
  return start;
}

/** @param {Row} row */
function hasEffect({ text }) {
  if (text.startsWith("store ")) return !/, ptr %(ref\.tmp|agg\.tmp|coerce)/.test(text);
  return isCall(text) && !isAccessor(callee(text)) && !callee(text)?.startsWith("@llvm.");
}

/**
 * Whether no part uses a value or a label of another.
 * @param {Row[][]} parts
 */
function areIndependent(parts) {
  /** @param {Row} row */
  const made = ({ text, block }) => (block ? `%${block.label}` : resultOf(text));
  return parts.every((part) => {
    const foreign = new Set(parts.flatMap((other) => (other === part ? [] : other.map(made))));
    return part.every(({ text }) =>
      valuesIn(text.replace(/, %\S+ \]/g, "")).every((value) => !foreign.has(value)),
    );
  });
}

/**
 * Makes blocks of the rows again. A jump may now end another block than it did.
 * @param {Routine} routine
 * @param {Row[]} rows
 */
function rebuild(routine, rows) {
  const formerLabels = new Map(routine.blocks.map((it) => [it.instructions.at(-1), it.label]));
  /** @type {Block[]} */
  const blocks = [];
  for (const row of rows) {
    if (row.block) blocks.push({ ...row.block, instructions: [] });
    else blocks[blocks.length - 1].instructions.push(row);
  }
  const labels = new Map(blocks.map((it) => [formerLabels.get(it.instructions.at(-1)), it.label]));
  /** @param {string} label */
  const renamed = (label) => labels.get(label) ?? label;
  for (const block of blocks) block.predecessors = block.predecessors.map(renamed);
  // LLVM wants the values without names numbered in order.
  /** @param {Row[]} all */
  const unnamed = (all) => all.flatMap(({ text }) => /^%\d+(?= )/.exec(text) ?? []);
  const inOrder = unnamed(routine.instructions);
  const numbers = new Map(unnamed(rows).map((value, at) => [value, inOrder[at]]));
  for (const row of rows) {
    row.text = row.text
      .replace(/%\d+\b/g, (value) => numbers.get(value) ?? value)
      .replace(/(?<= phi .*, %)\S+(?= \])/g, renamed);
  }
  Object.assign(routine, bodyOf(blocks));
}
