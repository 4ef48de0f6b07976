// GCC takes it that no index leaves its array. In `for (k = 0; k <= 4; k++)` over an array of four,
// it concludes that the loop is left in some other way, and drops the test. That is its "aggressive
// loop optimisation". It spares a loop that has no other way out.

import { accessesOf, isRegister, subscriptsOf } from "./accesses.js";
import { loopHeads } from "./lines.js";

/** @import { Block, Instruction, Routine } from "./ir.js" */
/** @import { Overrun } from "../types.js" */

const TEST = /^(%\S+) = icmp (slt|sle|ne) i\d+ (%\d+), (\d+)$/;

/**
 * Each test that GCC drops, with the access that is its reason.
 * @param {Routine} routine
 * @returns {Map<Instruction, Overrun>}
 */
export function droppedTestsOf(routine) {
  const { blocks, definitions } = routine;
  const dropped = new Map();
  for (const head of loopHeads(routine)) {
    const [, test] = head.instructions;
    const [, , relation, value, bound] = TEST.exec(test?.text ?? "") ?? [];
    const counter = variableOf(value, routine);
    if (!counter) continue;
    const first = blocks.indexOf(head);
    const end = blocks.findLastIndex(({ label }) => head.predecessors.includes(label));
    const body = blocks.slice(first, end + 1);
    const last = Number(bound) - Number(relation !== "sle");
    for (const block of body) {
      for (const { text, line } of block.instructions) {
        const [{ pointer, writes } = {}] = /^(%\S+ = load|store) /.test(text)
          ? accessesOf(text)
          : [];
        for (const { index, size, name } of pointer ? subscriptsOf(pointer, routine) : []) {
          const whole = /^trunc i64 (\S+)/.exec(definitions.get(index) ?? "")?.[1] ?? index;
          const [, sign, base = whole, by = 0] =
            /^(add|sub) nsw i\d+ (\S+), (\d+)$/.exec(definitions.get(whole) ?? "") ?? [];
          const reached = last + (sign === "sub" ? -1 : 1) * Number(by);
          if (typeof size !== "number" || reached < size || variableOf(base, routine) !== counter)
            continue;
          if (dropped.has(test) || !countsUp(counter, last, body, routine)) continue;
          if (hasOtherExit(body, routine) && isOnEveryTurn(block, body))
            dropped.set(test, { line, name, index: reached, size, writes });
        }
      }
    }
  }
  return dropped;
}

/** @type {(value: string, routine: Routine) => string | undefined} */
const variableOf = (value, { definitions }) =>
  /^load i\d+, ptr (%\S+),/.exec(definitions.get(value) ?? "")?.[1];

/**
 * Whether a local starts at a constant, and grows by one at the end of each turn.
 * @type {(counter: string, last: number, body: Block[], routine: Routine) => boolean}
 */
function countsUp(counter, last, body, routine) {
  /** @param {Block} block */
  const storedIn = ({ instructions }) =>
    instructions.flatMap(({ text }) =>
      text.startsWith("store ") && text.includes(`, ptr ${counter},`) ? [text.split(/,? /)[2]] : [],
    );
  const start = storedIn(routine.blocks[routine.blocks.indexOf(body[0]) - 1]).at(-1);
  const [step, ...others] = body.flatMap(storedIn);
  const [, old] = /^add nsw i\d+ (\S+), 1$/.exec(routine.definitions.get(step) ?? "") ?? [];
  return (
    Number(start) <= last &&
    others.length === 0 &&
    body[body.length - 1].label.startsWith("for.inc") &&
    storedIn(body[body.length - 1]).length > 0 &&
    variableOf(old, routine) === counter &&
    isRegister(counter, routine)
  );
}

/** @type {(body: Block[], routine: Routine) => boolean} */
const hasOtherExit = (body, { blocks }) =>
  blocks.some(
    (block) =>
      !body.includes(block) &&
      !/^(unreachable|unwind|lpad)/.test(block.label) &&
      body.slice(1).some(({ label }) => block.predecessors.includes(label)),
  );

/**
 * Whether a block dominates the last of the loop.
 * @type {(block: Block, body: Block[]) => boolean}
 */
function isOnEveryTurn(block, body) {
  const reachedWithout = new Set([body[0].label]);
  for (const other of body) {
    if (other !== block && other.predecessors.some((label) => reachedWithout.has(label)))
      reachedWithout.add(other.label);
  }
  return !reachedWithout.has(body[body.length - 1].label);
}
