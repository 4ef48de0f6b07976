// Edits that let old and Windows-only sources compile. None of them moves a line.

import { codeOf, lineAt, NOT_CODE, replaceInCode, splitter } from "./source.js";

/** @import { Note, Slip } from "../types.js" */

/** Ends a name that was changed. Students' own names do not have it. */
const RENAMED = "$";

/** Web pages and Chinese keyboards make these. Clang takes them for spaces, and GCC refuses them. */
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;

const CPP_HEADER = /^\s*#\s*include\s*[<"](?:\w+|bits\/.*|iostream\.h)[>"]/m;
const CPP_CODE = /\busing\s+namespace\b|::|\btemplate\s*</;

/**
 * The dialects that the source may be in, the likelier first. C with a little C++ in it is common.
 * @param {string} source
 * @returns {import("./toolchain.js").Dialect[]}
 */
export function dialectsOf(source) {
  return CPP_HEADER.test(source) || CPP_CODE.test(codeOf(source)) ? ["cpp"] : ["c", "cpp"];
}

/**
 * @param {string} original
 * @returns {{source: string, notes: Note[], slips: Slip[]}}
 */
export function modernise(original) {
  /** @type {Note[]} */
  const notes = [];
  let source = original.replace(/\r\n?/g, "\n").replace(/%(\d*)I64/g, "%$1ll");
  // Windows minds neither the case of a header's name nor its slashes.
  source = source.replace(/^[ \t]*#[ \t]*include\s*[<"][^>"\n]*/gm, (head) =>
    head.toLowerCase().replaceAll("\\", "/"),
  );
  const oddSpace = source.replace(NOT_CODE, blankedButItsHead).search(ODD_SPACE);
  /** @type {Slip[]} */
  const slips = oddSpace < 0 ? [] : [{ kind: "no-break-space", line: lineAt(source, oddSpace) }];
  if (oddSpace >= 0) source = source.replace(ODD_SPACE, " ");
  source = replaceInCode(source, /\bvoid(?=\s+(?:_t)?main\s*\()/g, ({ index, input }) => {
    notes.push({ kind: "void-main", line: lineAt(input, index), compiler: "visual-c++" });
    return "int ";
  });
  // Here it is a macro, unless the program supplies it.
  if (/\btypedef\b[^;]*\b__int64\s*;/.test(codeOf(source))) source = rename(source, "__int64");
  // A main without a type, which Clang refuses. `int` may be a macro.
  source = replaceInCode(source, /\bmain(?=\s*\([^()]*\)\s*\{)/g, ({ index, input }) => {
    const before = input.slice(0, index).replace(/^\s*#.*/gm, "");
    return /\w\s*$/.test(before) ? "main" : "signed main";
  });
  if (/#\s*define\s+int\b/.test(source))
    source = replaceInCode(source, /(?<=\bmain\s*\(\s*)int\b/g, () => "signed");
  if (notes.length > 0) source = returnZeroFromMain(source);
  return { source, notes, slips };
}

/** @param {string} text a comment, a literal or an include */
function blankedButItsHead(text) {
  const [head] = /^\s*#\s*include\s*|/.exec(text) ?? [""];
  return head + text.slice(head.length).replace(/./g, " ");
}

/** @param {string} source */
function returnZeroFromMain(source) {
  const code = codeOf(source);
  const start = code.indexOf("{", code.search(/\b(_t)?main\s*\(/));
  let end = start;
  for (let depth = 1; depth > 0 && ++end < code.length; ) {
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  }
  const body = replaceInCode(source.slice(start, end), /\breturn(?=\s*;)/g, () => "return 0");
  return source.slice(0, start) + body + source.slice(end);
}

/**
 * Moves a name of the program out of the library's way. `std::end` and `.end()` stay.
 * @param {string} source
 * @param {string} name
 */
export function rename(source, name) {
  const uses = new RegExp(
    String.raw`(?<!std\s*::\s*)\b${name}(?![\w$])(?!(?<=(?:\.|->)\s*\w+)\s*\()`,
    "g",
  );
  return replaceInCode(source, uses, () => name + RENAMED);
}

/**
 * Makes the library's names unknown, with or without `std::`. Only a member function keeps its own.
 * @param {string} source
 * @param {string[]} names
 */
export function hide(source, names) {
  if (names.length === 0) return source;
  const uses = new RegExp(
    String.raw`\b(?:${names.join("|")})(?![\w$])(?!(?<=(?:\.|->)\s*\w+)\s*\()(?<!(?<!\bstd\s*)(?<=[\w>]\s*)::\s*\w+)`,
    "g",
  );
  return replaceInCode(source, uses, ([name]) => name + RENAMED);
}

/**
 * GCC gives first values to an array of variable length. Clang needs a call for that.
 * @param {string} source
 * @param {number} line of its declaration
 */
export function initialiseByCall(source, line) {
  const declarator =
    /([\w$]+)\s*((?:\[[^\]]*\]\s*)+)=?\s*(\{(?:[^{}]|\{[^{}]*\})*\}|(?<==)\s+(?=[,;]))/g;
  return replaceInCode(source, declarator, ({ 0: { length }, 1: name, 2: sizes, index }) => {
    const whole = source.slice(index, index + length);
    if (lineAt(source, index) !== line || !/[a-z]/i.test(sizes) || /"[^"]+"/.test(whole))
      return whole;
    // It may also be `""`, for which the code has blanks.
    const values = /\{[\s\S]*/.exec(whole)?.[0] ?? "";
    const flat = `{${values.replace(/[{}]/g, "")}}`;
    const first = `__first_${name}`;
    return `${name}${sizes}, *${first} = __initialise<decltype(${first})>(${name}, sizeof ${name}, ${flat})`;
  });
}

/**
 * GCC takes a parameter of type `auto` before C++20. It stands for one of a template.
 * @param {string} source
 * @param {{line?: number, column?: number}[]} places of such parameters
 */
export function spellOutTemplates(source, places) {
  const split = splitter(source);
  const rows = source.split("\n");
  const indexes = places.map(
    ({ line = 1, column = 1 }) =>
      [...rows.slice(0, line - 1), split(line, column)[0]].join("\n").length,
  );
  const { length } = source;
  for (const index of indexes) {
    // Each edit lies before the next place.
    const at = index + source.length - length;
    const code = codeOf(source);
    if (!code.startsWith("auto", at)) continue;
    const type = `__auto${index}`;
    const parameter = `class${/^auto[\s&*]*\.\.\./.test(code.slice(at)) ? "..." : ""} ${type}`;
    const start =
      /^[\s\S]*(?:[;{}]|#.*|\b(?:public|private)\s*:)\s*|^\s*/.exec(code.slice(0, at))?.[0]
        .length ?? 0;
    const head = source.slice(start, at);
    const templated = /^template\s*</.test(head)
      ? head.replace(">", `, ${parameter}>`)
      : `template <${parameter}> ${head}`;
    source = source.slice(0, start) + templated + type + source.slice(at + "auto".length);
  }
  return source;
}

/**
 * A text about the repaired source, with the names that the person wrote.
 * @param {string} text
 */
export const withOwnNames = (text) => text.replace(/(?<=\w)\$/g, "");
