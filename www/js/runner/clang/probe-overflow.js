// GCC takes it that a signed number never overflows, and simplifies tests and divisions by that.
// These do the same. Without an overflow they change nothing, and all else wraps, as it does there.

import { isRegister } from "./accesses.js";

/** @import { Routine } from "./ir.js" */
/** @import { Probes, Writer } from "./writer.js" */

const ARITHMETIC = /^(add|sub|mul) nsw i\d+ (\S+), (\S+)$/;
const COMPARISON = /^(%\S+) = icmp (s[lg][te]) i(32|64) (\S+), (\S+)$/;
const DIVISION = /^(%\S+) = s(rem|div) (i32|i64) (\S+), (\S+)$/;
const MAGNITUDE = /^(%\S+) = call [a-z ]*(i32|i64) @(?:l?l?abs|llvm\.abs\.i\d+)\([^%]*(%[\w.]+)/;

/** @type {Record<string, string>} */
const MIRRORED = { slt: "sgt", sle: "sge", sgt: "slt", sge: "sle" };

/** @param {string} value */
const isConstant = (value) => /^-?\d+$/.test(value);

/**
 * Clang has marked what must not overflow, and its own back end is not to rely on that.
 * @param {string} module
 */
export const wrapping = (module) =>
  module.replace(/( = (?:add|sub|mul|shl)(?: nuw)?) nsw /g, "$1 ");

/**
 * @param {Writer} out
 * @returns {Probes}
 */
export function overflowProbes(out) {
  const { definitions } = out.routine;
  /** @type {ReturnType<typeof signsIn> | undefined} */
  let signs;
  /** @type {(value: string, least: 0 | 1) => boolean} */
  const isAtLeast = (value, least) => {
    signs ??= signsIn(out.routine);
    return signs(value, least);
  };
  /** @param {string} value */
  const arithmeticOf = (value) => ARITHMETIC.exec(definitions.get(value) ?? "")?.slice(1) ?? [];
  /** @param {string} value */
  const termsOf = (value) =>
    (arithmeticOf(value)[0] === "add" ? arithmeticOf(value).slice(1) : [value]).map((term) =>
      /^load/.test(definitions.get(term) ?? "") ? definitions.get(term) : term,
    );

  /**
   * Whether GCC moves the arithmetic on the left out of a test.
   * @type {(left: string, test: string, right: string) => boolean}
   */
  function isSimplified(left, test, right) {
    const [operation, a, b] = arithmeticOf(left);
    if (!operation) return false;
    const hasConstant = isConstant(a) || isConstant(b);
    if (right === "0") return hasConstant || operation === "sub";
    if (isConstant(right)) return hasConstant && operation !== "mul";
    // `a + 1 <= n` is `a < n`, and `a + b < a` is `b < 0`.
    if (b === "1" && operation !== "mul") return /sle|sgt/.test(test) === (operation === "add");
    return operation === "add" && termsOf(left).some((term) => termsOf(right).includes(term));
  }

  /** @param {string[]} match */
  function compare([, result, test, bits, left, right]) {
    if (right === "0" && !isConstant(left) && isAtLeast(left, 0)) {
      return `${result} = icmp u${test.slice(1)} i${bits} ${isAtLeast(left, 1) ? 1 : left}, 0`;
    }
    if (!isSimplified(left, test, right) && !isSimplified(right, MIRRORED[test], left)) return;
    const wide = `i${2 * Number(bits)}`;
    /** @param {string} value */
    const widened = (value) => out.compute(`sext i${bits} ${value} to ${wide}`);
    const [exactLeft, exactRight] = [left, right].map((value) => {
      const [operation, a, b] = arithmeticOf(value);
      return operation
        ? out.compute(`${operation} ${wide} ${widened(a)}, ${widened(b)}`)
        : widened(value);
    });
    return `${result} = icmp ${test} ${wide} ${exactLeft}, ${exactRight}`;
  }

  return {
    instead({ text }) {
      const comparison = COMPARISON.exec(text);
      if (comparison) return compare(comparison);
      const [, quotient, operation, type, dividend, divisor] = DIVISION.exec(text) ?? [];
      if (quotient && isAtLeast(divisor, 0) && isAtLeast(dividend, 0))
        return `${quotient} = u${operation} ${type} ${dividend}, ${divisor}`;
      const [, magnitude, width, value] = MAGNITUDE.exec(text) ?? [];
      if (magnitude && isAtLeast(value, 0)) return `${magnitude} = add ${width} ${value}, 0`;
    },
  };
}

/**
 * Sign analysis: which values are at least 0, or 1, if nothing overflows. It begins by believing
 * that of every local, and drops those that are given anything else.
 * @param {Routine} routine
 */
function signsIn(routine) {
  const { definitions, instructions } = routine;
  const stores = instructions.flatMap(({ text }) => {
    const [, value, variable] = /^store i\d+ (\S+), ptr (%\S+),/.exec(text) ?? [];
    return variable ? [{ value, variable }] : [];
  });
  const locals = [...new Set(stores.map(({ variable }) => variable))].filter((variable) =>
    isRegister(variable, routine),
  );
  const believed = [new Set(locals), new Set(locals)];

  /** @type {(value: string, least: 0 | 1) => boolean} */
  function isAtLeast(value, least) {
    if (isConstant(value)) return Number(value) >= least;
    const definition = definitions.get(value) ?? "";
    const [, variable] = /^load \S+, ptr (\S+),/.exec(definition) ?? [];
    if (variable) return believed[least].has(variable);
    const [, operation, a, b] = /^(\w+(?: nsw)?) i\d+ ([^\s,]+)(?:, (\S+))?/.exec(definition) ?? [];
    if (operation === "sext") return isAtLeast(a, least);
    if (operation === "mul nsw") return isAtLeast(a, least) && isAtLeast(b, least);
    if (operation === "add nsw" && least > 0)
      return isAtLeast(value, 0) && (isAtLeast(b, 1) || isAtLeast(a, 1));
    if (least > 0) return false;
    return /^(add nsw|srem|sdiv)$/.test(operation)
      ? isAtLeast(a, 0) && isAtLeast(b, 0)
      : operation === "zext";
  }

  for (const least of /** @type {const} */ ([0, 1])) {
    /** @param {(typeof stores)[number]} store */
    const refutes = ({ value, variable }) =>
      !isAtLeast(value, least) && believed[least].delete(variable);
    while (stores.filter(refutes).length > 0);
  }
  return isAtLeast;
}
