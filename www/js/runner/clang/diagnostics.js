// Reads the messages of Clang and LLD.

import { explained, nearest } from "./errors.js";
import { LIBRARY_NAMES } from "./library.js";
import { withOwnNames } from "./repairs.js";
import { codeOf, splitter } from "./source.js";

/** @import { Diagnostic, DiagnosticCode } from "../types.js" */
/** @import { Dialect } from "./toolchain.js" */

export const SOURCE_FILE = "solution";

/** @type {Record<string, DiagnosticCode>} */
const WARNINGS = {
  "return-type": "missing-return",
  parentheses: "assignment-as-test",
  "unused-comparison": "comparison-unused",
  "empty-body": "empty-body",
  uninitialized: "uninitialised",
  "sometimes-uninitialized": "uninitialised",
  format: "format-mismatch",
  "array-bounds": "constant-index",
  "pointer-integer-compare": "text-for-character",
};

/**
 * The warnings of what g++ refuses. refusals.js reads them.
 * @type {Record<Dialect, string[]>}
 */
export const REFUSED_BY_GXX = {
  c: [
    "implicit-function-declaration",
    "implicit-int",
    "implicit-void-ptr-cast",
    "int-conversion",
    "return-mismatch",
    "c++-keyword",
  ],
  cpp: [
    "deprecated-declarations",
    "increment-bool",
    "dynamic-exception-spec",
    "c++11-narrowing",
    "reorder-init-list",
  ],
};

const FOLDED_SIZE = /^variable length array folded/;
const MESSAGE = /^(?:(.+?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*?)(?: \[-W(.*)\])?$/;

/**
 * Old compilers accept much that Clang calls an error, and -Wno-everything lets it all pass.
 * @param {Dialect} dialect
 * @param {boolean} isTrial
 */
export const diagnosticOptions = (dialect, isTrial) => [
  "-Wno-everything",
  ...(isTrial ? [] : [...Object.keys(WARNINGS), "invalid-pp-token"]).map(
    (warning) => `-W${warning}`,
  ),
  dialect === "c" ? "-Wno-return-mismatch" : "-Werror=return-mismatch",
  ...(isTrial ? [] : REFUSED_BY_GXX[dialect]).flatMap((flag) => [
    `-W${flag}`,
    `-Wno-error=${flag}`,
  ]),
  // Of these, gcc refuses an array that has a `const int` for its size.
  ...(dialect === "c" ? ["-Wgnu-folding-constant"] : []),
  // C would take `n，m` for one name, and complain only where `n` is used.
  "-Werror=unicode-homoglyph",
  "-fno-caret-diagnostics",
  "-fno-spell-checking",
  ...["-ferror-limit", isTrial ? "0" : "50"],
];

/**
 * One message, with the names of the repaired source.
 * @typedef {object} Message
 * @property {"error" | "warning"} severity
 * @property {string} text
 * @property {number} [line]
 * @property {number} [column] in bytes
 * @property {string} [flag] the warning's name
 * @property {string[]} remarks its notes
 * @property {boolean} citesLibrary
 */

/**
 * @param {string} printed by Clang
 * @returns {Message[]}
 */
export function messagesIn(printed) {
  /** @type {Message[]} */
  const messages = [];
  for (const row of printed.split("\n")) {
    const [, file, line, column, severity, text, flag] = MESSAGE.exec(row) ?? [];
    const place = file === SOURCE_FILE ? { line: Number(line), column: Number(column) } : undefined;
    const last = messages.at(-1);
    if (severity === "error" || severity === "warning") {
      const held = FOLDED_SIZE.test(text) ? "error" : severity;
      messages.push({ severity: held, text, ...place, flag, remarks: [], citesLibrary: false });
    } else if (severity === "note" && last) {
      // An error inside a template is shown where the program uses the template.
      if (last.line === undefined) Object.assign(last, place);
      last.citesLibrary ||= !place;
      last.remarks.push(withOwnNames(text));
    }
  }
  return messages;
}

/** @param {Message} message */
function codeOfWarning({ text, flag = "" }) {
  if (flag === "parentheses" && /lower precedence/.test(text)) return "precedence";
  // A wrong width is harmless here. A missing & is not.
  if (flag === "format" && !/type '[^']*\*' but the argument has type '[^'*]*'/.test(text)) return;
  if (flag === "pointer-integer-compare" && !/char \*/.test(text)) return;
  return WARNINGS[flag];
}

/**
 * Every error, and the warnings that matter in this puzzle.
 * @param {Message[]} messages
 * @param {string} repaired the source that they are about
 * @param {Dialect} dialect
 * @param {boolean} isTrial then errors are only placed
 * @returns {Diagnostic[]}
 */
export function compilerDiagnostics(messages, repaired, dialect, isTrial) {
  const [split, source] = [splitter(repaired), withOwnNames(repaired)];
  const failing = new Set(
    messages.flatMap(({ severity, line }) => (severity === "error" ? [line] : [])),
  );
  /** @type {Diagnostic[]} */
  const all = messages.flatMap((message) => {
    const { line, column, flag, remarks } = message;
    const [before, after] = split(line ?? 0, column ?? 0).map(withOwnNames);
    const said = {
      message: withOwnNames(message.text),
      ...(line && { line, column: before.length + 1 }),
    };
    // Clang only warns of an open quote, and then fails to make sense of it.
    if (message.severity === "error" || (flag === "invalid-pp-token" && failing.has(line))) {
      /** @type {Diagnostic} */
      const error = { severity: "error", ...said };
      return isTrial ? error : explained(error, remarks, { source, dialect, before, after });
    }
    const code = codeOfWarning(message);
    const name = code === "uninitialised" && /'(.+?)'/.exec(said.message)?.[1];
    return code ? { severity: "warning", ...said, code, ...(name && { name }) } : [];
  });
  // One such mistake brings a train of errors on lines that are right.
  const roots = all.filter(
    ({ code }) => code === "full-width-character" || code === "unclosed-quote",
  );
  return roots.length > 0 ? roots : all;
}

/**
 * @param {string} printed by LLD
 * @param {string} source
 * @returns {Diagnostic[]}
 */
export function linkerDiagnostics(printed, source) {
  const messages = [...printed.matchAll(/error: (?:\S+: )?(.*)/g)].map((match) =>
    withOwnNames(match[1]),
  );
  return [...new Set(messages)].map((message) => {
    const name = /undefined symbol: ([\w:]+)/.exec(message)?.[1];
    if (!name) return { severity: "error", message };
    const error = errorAbout(name, source, "undefined-function", message);
    // C takes any name for that of a function.
    const suggestion = nearest(name, [
      ...(codeOf(source).match(/\w+(?=\s*\()/g) ?? []),
      ...LIBRARY_NAMES,
    ]);
    return suggestion && !message.includes("(")
      ? { ...error, code: "misspelt", suggestion }
      : error;
  });
}

/**
 * An error on the first line that has a name.
 * @type {(name: string, source: string, code: DiagnosticCode, message: string) => Diagnostic}
 */
export function errorAbout(name, source, code, message) {
  const line =
    codeOf(source)
      .split("\n")
      .findIndex((row) => row.split(/\W+/).includes(name)) + 1;
  return { severity: "error", message, code, name, ...(line && { line }) };
}
