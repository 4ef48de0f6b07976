// From the source to LLVM IR: in which dialect, and with which repairs, Clang takes it.

import { STATE, State } from "./addresses.js";
import { compilerDiagnostics, diagnosticOptions, messagesIn, SOURCE_FILE } from "./diagnostics.js";
import { UNDECLARED } from "./errors.js";
import { contest, furtherHeaders } from "./headers.js";
import {
  headerOf,
  includesOf,
  isDeclared,
  namesOfVariables,
  namesWithoutHeader,
} from "./library.js";
import { MOST_GARBAGE_BYTES } from "./probe-garbage.js";
import {
  dialectsOf,
  hide,
  initialiseByCall,
  modernise,
  rename,
  spellOutTemplates,
  withOwnNames,
} from "./repairs.js";
import { codeOf, splitter } from "./source.js";
import { frontEnd } from "./toolchain.js";
import { catchesItsOwn } from "./unwinding.js";

/** @import { Diagnostic, Note, Slip } from "../types.js" */
/** @import { Message } from "./diagnostics.js" */
/** @import { Llvm } from "./llvm.js" */
/** @import { Dialect } from "./toolchain.js" */

/**
 * @typedef {{llvm: Llvm, header: Uint8Array}} Clang `header` is what `precompileHeader` made, and is read for C++ alone
 * @typedef {{dialect?: Dialect, trial?: boolean}} Options
 *
 * @typedef {object} Attempt
 * @property {string} [ir] absent if Clang refused
 * @property {string} source as repaired
 * @property {Message[]} messages
 * @property {Note[]} notes
 * @property {Slip[]} slips
 *
 * @typedef {Attempt & {dialect: Dialect, diagnostics: Diagnostic[]}} Translation
 */

/** One error can hide another. */
const REPAIR_ROUNDS = 3;

const CLASH =
  /is ambiguous|^redefinition of|^conflicting types|^functions that differ|conflicts with|follows non-static|exception specification|different language linkage/;
/** GCC is kinder than Clang to a function that the library has too, but not to a variable. */
const CLASH_OF_VARIABLE = /^reference to .* is ambiguous|as different kind of symbol/;

const ABBREVIATED = /^'auto' not allowed in function prototype/;

/** C takes a function without a header to give an `int`. WebAssembly traps if it does not. */
const UNTYPED = /^declare i32 @(srand|qsort|time|clock)\(\.\.\.\)/gm;

/**
 * The dialect that was chosen, or else the first that accepts the source or, failing that, the one with the fewest errors.
 * @param {Clang} clang
 * @param {string} original
 * @param {Options} options
 * @returns {Translation}
 */
export function translate(clang, original, { dialect: chosen, trial = false }) {
  const { source, notes, slips } = modernise(original);
  /** @param {Dialect} dialect */
  const translateAs = (dialect) => {
    const attempt = attemptAs(clang, source, dialect, trial);
    return {
      ...attempt,
      dialect,
      diagnostics: compilerDiagnostics(attempt.messages, attempt.source, dialect, trial),
      notes: [...notes, ...attempt.notes],
      slips: [...slips, ...attempt.slips],
    };
  };
  const possible = dialectsOf(source).sort((a, b) => Number(b === chosen) - Number(a === chosen));
  const [first, second] = possible;
  const translation = translateAs(first);
  if (!second || chosen) return translation;
  if (translation.ir === undefined) {
    const other = translateAs(second);
    const isBetter =
      other.ir !== undefined || other.diagnostics.length < translation.diagnostics.length;
    // It looks like C, so it might be submitted as that.
    const { code, line } =
      translation.diagnostics.find(({ severity }) => severity === "error") ?? {};
    if (code === "const-size" && line) other.notes.push({ kind: "cpp-only", line });
    return isBetter ? other : translation;
  }
  // C forgives a missing `return`, and C++ does not. Most people submit C as C++.
  if (!translation.diagnostics.some(({ code }) => code === "missing-return")) return translation;
  const stricter = translateAs("cpp");
  return stricter.ir !== undefined && stricter.slips.length <= translation.slips.length
    ? stricter
    : translation;
}

/**
 * The names that the source's headers do not declare are hidden. A program that needs one then
 * fails, and is tried again with them.
 * @param {Clang} clang
 * @param {string} source
 * @param {Dialect} dialect
 * @param {boolean} isTrial
 * @returns {Attempt}
 */
function attemptAs(clang, source, dialect, isTrial) {
  /** @param {string[]} hidden */
  const attempt = (hidden) => withRepairs(clang, hide(source, hidden), dialect, isTrial);
  const variables = namesOfVariables(source);
  if (isTrial) return attempt(variables);
  const hidden = dialect === "cpp" ? namesWithoutHeader(source) : [];
  const first = attempt(hidden);
  if (first.ir !== undefined || `${[...hidden].sort()}` === `${variables}`) return first;

  // Hiding the variables has one that is undeclared called so, and not taken for the library's.
  const second = attempt(variables);
  /** @type {Map<string, Slip>} */
  const missing = new Map();
  for (const { text, line = 0 } of first.messages) {
    const unknown = UNDECLARED.exec(text)?.slice(1).join("") ?? "";
    const name = withOwnNames(unknown);
    // A source in the style of C is told of C's header.
    const header = headerOf(name, dialectsOf(source)[0]) ?? headerOf(name, dialect);
    if (!header || !hidden.includes(name) || variables.includes(name) || missing.has(header))
      continue;
    missing.set(header, { kind: "missing-header", line, name, header });
  }
  return { ...second, notes: first.notes, slips: [...first.slips, ...missing.values()] };
}

/**
 * @param {Clang} clang
 * @param {string} source
 * @param {Dialect} dialect
 * @param {boolean} isTrial
 * @returns {Attempt}
 */
function withRepairs(clang, source, dialect, isTrial) {
  const command = commandFor(source, dialect, isTrial);
  /** @type {Pick<Attempt, "notes" | "slips">} */
  const { notes, slips } = { notes: [], slips: [] };
  let declarations = "";
  for (let round = 0; ; round++) {
    const files = {
      contest,
      [SOURCE_FILE]: source,
      ...(dialect === "cpp" && { "prelude.pch": clang.header }),
      "early.h": declarations,
    };
    const compiled = clang.llvm(command, files);
    const messages = messagesIn(compiled.messages);
    const isRefused = messages.some(({ severity }) => severity === "error");
    const product = isRefused ? undefined : compiled.product;
    const attempt = {
      ir: product && new TextDecoder().decode(product),
      source,
      messages,
      notes,
      slips,
    };
    const untyped = dialect === "c" ? [...(attempt.ir?.matchAll(UNTYPED) ?? [])] : [];
    if ((product && untyped.length === 0) || round === REPAIR_ROUNDS) return attempt;
    for (const [, name] of untyped) declarations += `#include <${headerOf(name, "c")}>\n`;

    const split = splitter(source);
    const abbreviations = messages.filter(({ text }) => ABBREVIATED.test(text));
    source = spellOutTemplates(source, abbreviations);
    for (const { text, line, column = 1, remarks, citesLibrary } of messages) {
      if (!line) continue;
      const name = (/'(\w+)'/.exec(text) ?? /^(\w+)/.exec(split(line, column)[1]))?.[1] ?? "";
      if (dialect === "cpp" && text.startsWith("variable-sized object may not")) {
        source = initialiseByCall(source, line);
      } else if (remarks.some((remark) => remark.startsWith("previous implicit declaration"))) {
        // GCC lets C call a `void` function before it is declared.
        declarations += `void ${name}();\n`;
      } else if (/^unknown type name 'u(int|long|short)'/.test(text)) {
        // GCC's <stdlib.h> brings these along.
        declarations += `typedef unsigned ${name.slice(1)} ${name};\n`;
      } else if (citesLibrary && CLASH.test(text) && name && rename(source, name) !== source) {
        source = rename(source, name);
        // Windows has no `index`.
        const isSlip =
          CLASH_OF_VARIABLE.test(text) && isDeclared(name, includesOf(source)) && name !== "index";
        if (isSlip) slips.push({ kind: "name-clash", line, name });
        else notes.push({ kind: "renamed", name, line });
      }
    }
    if (source === attempt.source && declarations === files["early.h"]) return attempt;
  }
}

/** @type {(source: string, dialect: Dialect, isTrial: boolean) => string[]} */
function commandFor(source, dialect, isTrial) {
  const cpp = [
    ...["-include-pch", "prelude.pch", "-fno-validate-pch"],
    ...furtherHeaders(codeOf(source)).flatMap((name) => ["-include", name]),
    ...["-fcxx-exceptions", "-fexceptions"],
    ...(catchesItsOwn(source) ? [] : ["-fignore-exceptions"]),
    "-mconstructor-aliases",
  ];
  return [
    ...frontEnd(dialect),
    ...diagnosticOptions(dialect, isTrial),
    ...(dialect === "cpp" ? cpp : ["-include", "/contest/prelude.h"]),
    ...["-include", "early.h"],
    // So that a function without its `return` reaches our probe, and not a bare trap.
    "-fno-strict-return",
    // So that `int best = 1e18` is the largest `int`, as under GCC.
    "-fno-strict-float-cast-overflow",
    "-ftrivial-auto-var-init=pattern",
    `-ftrivial-auto-var-init-max-size=${MOST_GARBAGE_BYTES}`,
    ...(isTrial
      ? [
          "-debug-info-kind=line-tables-only",
          `-DTEMPTER_VARIANT=(*(int *)${STATE + 4 * State.variant})`,
        ]
      : ["-debug-info-kind=standalone"]),
    ...["-main-file-name", SOURCE_FILE],
    ...["-emit-llvm", "-x", dialect === "c" ? "c" : "c++", SOURCE_FILE],
  ];
}
