// What a source does that not every compiler, or not this page, can follow.

import { callee } from "./ir.js";
import { codeOf, lineAt } from "./source.js";

/** @import { Note, Unsupported } from "../types.js" */
/** @import { Routine } from "./ir.js" */
/** @import { Translation } from "./translation.js" */

const PAUSE = /^@(system|getch)$/;

const VISUAL_HEADER = /(?<=^\s*#\s*include\s*[<"])(stdafx|pch|iostream|iomanip|fstream)\.h/im;
const VISUAL_NAME = /\b((scanf|printf|gets|strcpy|fopen|freopen)_s|_int64)\b/;
/** Windows also minds neither the case of a header's name nor its slashes. */
const WINDOWS_FORM =
  /(?<=^\s*#\s*include\s*[<"])((conio|windows|io|process|tchar|mem)\.h|[^>"\n]*[A-Z\\][^>"\n]*)|%\d*I64[dux]/m;
const WINDOWS_NAME = /\b(__int(32|64)|__forceinline|_(get|put)char_nolock)(?![\w$])/;
const GNU_HEADER = /(?<=^\s*#\s*include\s*[<"])(bits|ext)\/[^>"]*/m;
const GNU_NAME = /\b(__builtin_\w+|__gcd|__lg|__int128)\b/;

/**
 * The features that have no stand-in here, each under the pattern of its error.
 * @type {[RegExp, Unsupported["what"]][]}
 */
const UNSUPPORTED = [
  [/undefined template '__gnu_\w+::(\w+)/, "gnu-library"],
  [/no member named '(_Find_first|_Find_next)'/, "gnu-library"],
  [
    /undeclared identifier '(_mm\w+|__builtin_ia32\w+|__rdtsc)'|type name '(__m\d+\w*)'/,
    "assembly",
  ],
  [/\basm\b/, "assembly"],
];

/**
 * The first header, or else the first name, that fits.
 * @type {(source: string, header: RegExp, name: RegExp) => {line: number, name: string}[]}
 */
function firstOf(source, header, name) {
  const found = header.exec(source) ?? name.exec(codeOf(source));
  return found ? [{ line: lineAt(source, found.index), name: found[0] }] : [];
}

/** @param {Translation} translation */
export const isForVisualCpp = ({ source, notes }) =>
  notes.some(({ kind }) => kind === "void-main") ||
  firstOf(source, VISUAL_HEADER, VISUAL_NAME).length > 0;

/**
 * @param {Translation} translation
 * @param {string} original the source before its repairs
 * @param {Routine[]} routines
 * @returns {Note[]}
 */
export function notesOn(translation, original, routines) {
  const { source } = translation;
  /** @type {Note[]} */
  const notes = routines
    .flatMap(({ instructions }) => instructions)
    .flatMap(({ text, line }) => (PAUSE.test(callee(text) ?? "") ? [{ kind: "pause", line }] : []));
  const visual = firstOf(source, VISUAL_HEADER, VISUAL_NAME);
  for (const at of visual) notes.push({ kind: "one-compiler", ...at, compiler: "visual-c++" });
  // GCC is what people expect, so its own forms need a word only beside those of Visual C++.
  for (const at of visual.length > 0 ? firstOf(source, GNU_HEADER, GNU_NAME) : [])
    notes.push({ kind: "one-compiler", ...at, compiler: "g++" });
  const isPortable = /WIN(32|64)|_MSC_VER|\b__int64\s*;/.test(codeOf(original));
  if (!isPortable && !isForVisualCpp(translation)) {
    for (const at of firstOf(original, WINDOWS_FORM, WINDOWS_NAME))
      notes.push({ kind: "windows-only", ...at });
  }
  return notes;
}

/**
 * The feature that the first error is about, if the program is not at fault.
 * @param {Translation} translation
 * @returns {Unsupported | undefined}
 */
export function unsupportedIn({ diagnostics, source, dialect }) {
  const {
    message = "",
    line,
    code,
  } = diagnostics.find(({ severity }) => severity === "error") ?? {};
  const isBalanced = codeOf(source).split("{").length === codeOf(source).split("}").length;
  if (code === "unclosed-function" && dialect === "c" && isBalanced)
    return { what: "nested-function", line };
  for (const [pattern, what] of UNSUPPORTED) {
    const match = pattern.exec(message);
    if (match) return { what, line, name: match.slice(1).find(Boolean) };
  }
}

/**
 * Assembly code, or a function that the source asks of its host.
 * @param {string} ir
 * @param {string} source
 * @returns {Unsupported | undefined}
 */
export function foreignCodeIn(ir, source) {
  const lineOf = (/** @type {RegExp} */ word) => lineAt(source, codeOf(source).search(word));
  if (/\bcall \S+ asm (\w+ )*"[^"]/.test(ir))
    return { what: "assembly", line: lineOf(/\b_*asm_*\b/) };
  if (/^attributes .*"wasm-import-/m.test(ir))
    return { what: "system", line: lineOf(/import_(module|name)/) };
}
