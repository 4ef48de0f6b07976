// WebAssembly calls a function only by its exact type, and the library knows two types of `main`.

import { operands } from "./ir.js";

/** @import { Routine } from "./ir.js" */

/**
 * Starts any other `main`, such as one with three parameters or under `#define int long long`.
 * @param {string} module
 * @param {Routine[]} routines
 */
export function withEntry(module, routines) {
  const { head = "", symbol = "" } = routines.find(({ name }) => name === "main") ?? {};
  const [, result] = / (i32|i64) @/.exec(head) ?? [];
  if (!result || / i32 @(main\(\)|__main_argc_argv\(i32 [^,]*, ptr )/.test(head)) return module;
  const given = operands(head, symbol).map((parameter) =>
    parameter.startsWith("ptr") ? "ptr @probe.arguments" : `${parameter.split(" ")[0]} 1`,
  );
  return `${module.replace(/^@__main_void = .*/m, "")}
@probe.name = constant [9 x i8] c"solution\\00"
@probe.arguments = constant [2 x ptr] [ptr @probe.name, ptr null]
define hidden i32 @__main_void() {
  %result = call ${result} ${symbol}(${given})
  %status = ${result === "i64" ? "trunc i64 %result to i32" : "add i32 %result, 0"}
  ret i32 %status
}`;
}
