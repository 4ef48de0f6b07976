// Tells which of the mistakes that beginners make an error of Clang's is.

import { headerOf, LIBRARY_NAMES, namesOfVariables, needsStd, VARIABLE_NAMES } from "./library.js";
import { codeOf } from "./source.js";

/** @import { Diagnostic, DiagnosticCode } from "../types.js" */
/** @import { Dialect } from "./toolchain.js" */

export const UNDECLARED =
  /^(?:use of undeclared identifier|unknown type name|no template named) '([\w$]+)'|^no (?:member|type|template) named '([\w$]+)' in namespace/;

/**
 * The first pattern that fits gives the code, and its group the name.
 * @type {[RegExp, DiagnosticCode][]}
 */
const ERRORS = [
  [/<U\+[0-9A-F]+>|non-ASCII|[\u3000-\u303f\uff00-\uffef]/, "full-width-character"],
  [/^'(.+)' file not found/, "unknown-header"],
  [/array is too large/, "huge-array"],
  [/^missing terminating '?(["'])/, "unclosed-quote"],
  [/^unterminated \/\* comment/, "unclosed-comment"],
  [/^expected ';' in 'for'/, "for-semicolons"],
  [/^expected ';'/, "missing-semicolon"],
  [/^expected '([()[\]{}])'/, "missing-bracket"],
  [/^function definition is not allowed here/, "unclosed-function"],
  [/^extraneous (?:closing brace \()?'([)\]}])'/, "extra-bracket"],
  [UNDECLARED, "undeclared"],
  [/^no member named '(\w+)'/, "no-member"],
  [/^(?:redefinition of|redefinition of parameter|conflicting types for) '(\w+)'/, "redeclared"],
  [/^too (?:few|many) arguments/, "argument-count"],
  [/^no matching (?:member )?function for call to '(\w+)'/, "wrong-arguments"],
  [/^subscripted value is not|does not provide a subscript operator/, "not-an-array"],
  [/^array subscript is not an integer/, "wrong-index"],
  [/^called object type|does not provide a call operator/, "not-a-function"],
  [/is not assignable|^cannot assign to/, "not-assignable"],
  [/^comparison between pointer and integer/, "text-for-character"],
  [/^invalid operands to binary expression \('(?:std::)?(?:basic_)?[io]stream/, "stream-operator"],
  [/^invalid operands|^invalid argument type/, "wrong-operands"],
  [/^(?:void|non-void) function '(\w+)' should/, "wrong-return"],
  [/^'(break|continue)' statement not in/, "outside-loop"],
  [/^variable length array folded/, "const-size"],
  [/^variable length array declaration not allowed at file scope/, "variable-size"],
  [
    /^(?:cannot initialize|no viable conversion|assigning to|incompatible .* assigning)/,
    "wrong-type",
  ],
  [/^a type specifier is required/, "missing-type"],
  [/^expected (?:unqualified-id|identifier or '\(')/, "outside-function"],
  [/^expected expression/, "missing-expression"],
];

/** A program may use `std::count`, and also a `count` that it has not declared. */
const TAKEN_FOR_LIBRARY = /^reference to overloaded function|^use of class template/;

const KEYWORDS = `int char bool void long double return while else break continue struct const true
  false using namespace include main std`.split(/\s+/);

/**
 * @param {Diagnostic} error
 * @param {string[]} remarks Clang's notes on it
 * @param {{source: string, dialect: Dialect, before: string, after: string}} place
 * @returns {Diagnostic}
 */
export function explained(error, remarks, { source, dialect, before, after }) {
  const { message } = error;
  const [pattern, code] = ERRORS.find(([pattern]) => pattern.test(message)) ?? [];
  const variable = TAKEN_FOR_LIBRARY.test(message) && /^\w+/.exec(after)?.[0];
  if (variable && VARIABLE_NAMES.includes(variable))
    return { ...error, code: "undeclared", name: variable };
  if (!pattern) return error;
  const name = pattern.exec(message)?.slice(1).find(Boolean);
  if (code === "undeclared" && name)
    return { ...error, name, ...undeclared(name, error, source, dialect) };
  if (code === "full-width-character") return { ...error, code, name: characterIn(message) };
  if (code === "missing-expression" && /^else\b/.test(after))
    return { ...error, code: "else-without-if" };
  if (code === "outside-function" && !/^(if|else|for|while|do|return)\b/.test(after)) {
    return after.startsWith("{") && /\)\s*;\s*$/.test(textBefore(source, error, before))
      ? { ...error, code: "semicolon-before-body" }
      : error;
  }
  if (code === "stream-operator" && !/istream/.test(message) === after.startsWith("<<")) {
    return { ...error, code: "wrong-operands" };
  }
  if (code === "text-for-character" && !/char\s*\*/.test(message))
    return { ...error, code: "wrong-operands" };
  const miscounts =
    remarks.length > 0 && remarks.every((remark) => /requires .* argument/.test(remark));
  if (code === "wrong-arguments" && miscounts) return { ...error, code: "argument-count", name };
  if (code === "argument-count") {
    return {
      ...error,
      code,
      name: remarks.map((remark) => /^'(\w+)' declared/.exec(remark)?.[1])[0],
    };
  }
  return { ...error, code, ...(name && { name }) };
}

/** @type {(source: string, error: Diagnostic, before: string) => string} */
const textBefore = (source, { line = 1 }, before) =>
  [
    ...codeOf(source)
      .split("\n")
      .slice(0, line - 1),
    before,
  ].join("\n");

/** @param {string} message */
function characterIn(message) {
  const point = /U\+([0-9A-F]+)/.exec(message)?.[1];
  return point ? String.fromCodePoint(Number.parseInt(point, 16)) : /[^ -~]/u.exec(message)?.[0];
}

/**
 * @param {string} name
 * @param {Diagnostic} error
 * @param {string} source
 * @param {Dialect} dialect
 * @returns {Pick<Diagnostic, "code" | "suggestion">}
 */
function undeclared(name, { line = 0 }, source, dialect) {
  const code = codeOf(source);
  const later = code.split("\n").slice(line).join("\n");
  if (new RegExp(String.raw`^(?:\w+[ *&]+)+(?:\w+(?:\[\w*\])*, *)*${name}\b`, "m").test(later)) {
    return { code: "declared-later" };
  }
  if (namesOfVariables(source).includes(name)) return { code: "undeclared" };
  const lacksStd = dialect === "cpp" && needsStd(name) && !/using\s+namespace\s+std\b/.test(code);
  const isQualified = new RegExp(String.raw`std\s*::\s*${name}\b`).test(code.split("\n")[line - 1]);
  if (lacksStd && !isQualified) return { code: "missing-std" };
  const header = headerOf(name, dialect);
  if (header) return { code: "missing-header", suggestion: header };
  const suggestion = nearest(name, [
    ...(code.match(/[a-z_]\w*/gi) ?? []),
    ...KEYWORDS,
    ...LIBRARY_NAMES,
  ]);
  return suggestion ? { code: "misspelt", suggestion } : { code: "undeclared" };
}

/**
 * The name that differs only in case or, unless it is short, by one slip of the fingers.
 * @param {string} name
 * @param {string[]} names
 */
export function nearest(name, names) {
  const others = names.filter((other) => other !== name);
  const lower = name.toLowerCase();
  return (
    others.find((other) => other.toLowerCase() === lower) ??
    others.find((other) => Math.max(name.length, other.length) > 3 && isOneEditAway(name, other))
  );
}

/** Damerau–Levenshtein distance 1. @type {(a: string, b: string) => boolean} */
function isOneEditAway(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = `${b[at + 1]}${b[at]}${b.slice(at + 2)}`;
  const [rest, after] = [a.slice(at), a.slice(at + 1)];
  return (
    after === b.slice(at + 1) ||
    after === b.slice(at) ||
    rest === b.slice(at + 1) ||
    rest === swapped
  );
}
