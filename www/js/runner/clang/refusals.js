// What Clang takes, and today's g++ or gcc refuses.

import { REFUSED_BY_GXX } from "./diagnostics.js";
import { isForVisualCpp } from "./habits.js";
import { callee } from "./ir.js";
import { includesOf, isDeclared } from "./library.js";
import { withOwnNames } from "./repairs.js";
import { codeOf, lineAt } from "./source.js";

/** @import { Diagnostic, Note, Slip } from "../types.js" */
/** @import { Routine } from "./ir.js" */
/** @import { Translation } from "./translation.js" */

const SPOILING_MACRO = /(?<=#\s*define\s+)((abs|swap|max|min)(?=\()|int(?= +long long))/g;
/** The headers that a macro spoils though its name is declared already, as they use it anew. */
const [MATH, CONTAINERS] = [
  ["cmath", "math.h"],
  ["algorithm", "vector", "queue"],
];
/** @type {Record<string, string[]>} */
const SPOILT = {
  abs: MATH,
  swap: CONTAINERS,
  max: [...MATH, ...CONTAINERS],
  min: [...MATH, ...CONTAINERS],
};
/** These bring none of those along. */
const PLAIN_HEADER = /^(c?(stdio|stdlib|string|ctype|limits|time)(\.h)?|iostream|algorithm)$/;

/**
 * What today's g++ refuses, each under the pattern of Clang's warning.
 * @type {[RegExp, string][]}
 */
const REFUSED = [
  [/^'gets' is deprecated/, "gets"],
  [/incrementing expression of type bool/, "bool++"],
  [/dynamic exception specifications/, "throw()"],
  [/^constant expression evaluates to .* cannot be narrowed/, "{narrowing}"],
  [/designators to be specified in declaration order/, "{.order}"],
];

/**
 * @param {Translation} translation
 * @returns {Slip[]}
 */
export const refusalsIn = (translation) => [
  ...earlyMacrosIn(withOwnNames(translation.source), translation.dialect),
  ...(isForVisualCpp(translation) ? [] : oldFormsIn(translation)),
];

/**
 * A macro spoils the headers after it that declare its name. Here the library has been read before.
 * @type {(source: string, dialect: Translation["dialect"]) => Slip[]}
 */
function earlyMacrosIn(source, dialect) {
  const macros = dialect === "cpp" ? [...codeOf(source).matchAll(SPOILING_MACRO)] : [];
  return macros.flatMap(({ 0: macro, index }) => {
    // A header that has `swap` also has templates for both `int` and `long long`.
    const name = macro === "int" ? "swap" : macro;
    const [before, after] = [source.slice(0, index), source.slice(index)].map(includesOf);
    const isUsedAnew =
      before.every((header) => PLAIN_HEADER.test(header)) &&
      after.some((header) => SPOILT[macro]?.includes(header) && !before.includes(header));
    return isUsedAnew || (isDeclared(name, after) && !isDeclared(name, before))
      ? [{ kind: "refused", line: lineAt(source, index), name: "#define" }]
      : [];
  });
}

/** @type {(translation: Translation) => Slip[]} */
function oldFormsIn(translation) {
  const hasOwnGets = /\bchar\s*\*\s*gets\s*\(/.test(codeOf(translation.source));
  return REFUSED.flatMap(([pattern, name]) => {
    const { line } = translation.messages.find(({ text }) => pattern.test(text)) ?? {};
    return line && !(name === "gets" && hasOwnGets) ? [{ kind: "refused", line, name }] : [];
  });
}

/**
 * The first line of a source in C that g++ would refuse.
 * @param {Translation} translation
 * @returns {Note[]}
 */
export function notesOnC(translation) {
  const { messages, source, dialect } = translation;
  if (dialect !== "c" || isForVisualCpp(translation)) return [];
  const { line } =
    messages.find(({ flag = "", text }) => {
      // Under g++ a header brings more along, as <math.h> does `abs`.
      const name = /undeclared (?:library )?function '(\w+)'/.exec(text)?.[1] ?? "";
      const isKnown = name !== "gets" && isDeclared(name, includesOf(source));
      return REFUSED_BY_GXX.c.includes(flag) && !isKnown;
    }) ?? {};
  return line ? [{ kind: "c-only", line }] : [];
}

/**
 * In C, `inline` alone defines no function to call, and gcc cannot inline a recursion away.
 * @type {(routines: Routine[], source: string) => Diagnostic[]}
 */
export function inlineRecursionsIn(routines, source) {
  const code = codeOf(source);
  return routines.flatMap(({ name, symbol, line, instructions }) => {
    if (!instructions.some(({ text }) => callee(text) === symbol)) return [];
    const declarations = code.match(RegExp(`[^;{}#\\n]*\\b(?:void|int|bool) +${name} *\\(`, "g"));
    const isBare = declarations?.every((it) => /\binline\b/.test(it) && !/static|extern/.test(it));
    if (!isBare) return [];
    const message = `undefined reference to '${name}'`;
    return [{ severity: "error", code: "inline-recursion", name, line, message }];
  });
}
