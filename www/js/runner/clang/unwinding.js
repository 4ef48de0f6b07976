// This WebAssembly has no exceptions. So `throw` and `longjmp` set a flag, which is tested after
// each call, and the functions return one by one up to the handler or the `setjmp`. support.js has
// the other half.

import { callee, isCall } from "./ir.js";
import { codeOf } from "./source.js";

const DECLARATIONS = `@__is_unwinding = external global i32
declare void @__throw(ptr, ptr, ptr)
declare void @__rethrow()
declare void @__uncaught()
declare ptr @__land()
declare i32 @__selector_for(ptr)
declare void @__aim(ptr, ptr)
declare i32 @__lands_at(ptr)
`;

/**
 * Whether Clang is to write out the handlers. It otherwise leaves them out, with all the clean-up.
 * @param {string} source
 */
export const catchesItsOwn = (source) =>
  /\bcatch\b/.test(codeOf(source)) && /\bthrow\b/.test(codeOf(source));

/** @param {string} ir */
export function withUnwinding(ir) {
  if (!/ = landingpad |^declare .*@__(mark|jump)\(/m.test(ir)) return ir;
  const plain = ir
    .replace(/ personality ptr @\w+/g, "")
    .replace(/((?:call|invoke) void @)__cxa_(throw|rethrow)\(/g, "$1__$2(")
    .replace(/(call i32 @)llvm\.eh\.typeid\.for[.\w]*/g, "$1__selector_for")
    .replace(/\n {10}(?=to label|cleanup|catch|filter)/g, " ");
  return plain
    .replace(
      /^(define .*)\n(entry:[\s\S]*?)\n\}$/gm,
      (_, head, body) => `${head}\n${lowered(head, body)}\n}`,
    )
    .replace(/^define /m, `${DECLARATIONS}$&`);
}

/** @type {(head: string, body: string) => string} */
function lowered(head, body) {
  const [, type, symbol] = /(\S+) (@[^(]+)\(/.exec(head) ?? [];
  const leave = /^@(main|__main_argc_argv)$/.test(symbol)
    ? ["call void @__uncaught()", "unreachable"]
    : [type === "void" ? "ret void" : `ret ${type} zeroinitializer`];
  const marks = [...body.matchAll(/(%\S+) = (?:call|invoke) i32 @__mark\(/g)].map(([, it]) => it);

  /** @type {{label: string, rows: string[]}[]} */
  const blocks = [];
  /** The last piece of each block, which is the one that a `phi` comes from. */
  const ends = new Map();
  /** @param {string} label */
  const begin = (label) => blocks.push({ label, rows: [] });
  /** @param {string[]} rows */
  const write = (...rows) => blocks[blocks.length - 1].rows.push(...rows);
  /** @type {(flag: string, yes: string, no: string) => void} */
  const branch = (flag, yes, no) => {
    const value = `%flag.${blocks.length}`;
    write(`${value} = ${flag}`, `${value}.set = icmp ne i32 ${value}, 0`);
    write(`br i1 ${value}.set, label %${yes}, label %${no}`);
  };
  const IS_UNWINDING = "load i32, ptr @__is_unwinding";

  for (const block of body.split("\n\n")) {
    const [title, ...rows] = block.split("\n");
    const [label] = title.split(":");
    begin(label);
    if (blocks.length === 1) write(...marks.map((mark) => `${mark}.site = alloca i32, align 4`));
    for (const row of rows.map((text) => text.slice(2))) {
      const place = /, !dbg !\d+/.exec(row)?.[0] ?? "";
      const [, result = "", operation] = /^(?:(%\S+) = )?(\w*)/.exec(row) ?? [];
      const next = `${label}.after.${blocks.length}`;
      if (operation === "invoke") {
        const [, call, usual, handler] =
          /^(.*) to label %(\S+) unwind label %([^\s,]+)/.exec(row) ?? [];
        write(call.replace("invoke ", "call ") + place);
        branch(IS_UNWINDING, handler, usual);
      } else if (operation === "landingpad") {
        const pair = `%landing.${blocks.length}`;
        write(`${pair}.thrown = call ptr @__land()`);
        write(`${pair} = insertvalue { ptr, i32 } poison, ptr ${pair}.thrown, 0`);
        write(`${result} = insertvalue { ptr, i32 } ${pair}, i32 1, 1`);
      } else if (operation === "resume") {
        write("call void @__rethrow()", ...leave.map((text) => text + place));
      } else if (marks.includes(result)) {
        const buffer = /@__mark\((.*)\)/.exec(row)?.[1];
        write(
          `call void @__aim(${buffer}, ptr ${result}.site)${place}`,
          `br label ${result}.again`,
        );
        begin(`${result.slice(1)}.again`);
        write(`${result} = load i32, ptr ${result}.site, align 4${place}`);
      } else if (
        isCall(row) &&
        !callee(row)?.startsWith("@llvm.") &&
        !/@__(selector_for|cxa_)/.test(row)
      ) {
        write(row);
        branch(IS_UNWINDING, `unwind.${blocks.length}`, next);
        begin(`unwind.${blocks.length}`);
        for (const mark of marks) {
          branch(
            `call i32 @__lands_at(ptr ${mark}.site)`,
            `${mark.slice(1)}.again`,
            `unwind.${blocks.length}`,
          );
          begin(`unwind.${blocks.length}`);
        }
        write(...leave.map((text) => text + place));
        begin(next);
      } else write(row);
    }
    ends.set(label, blocks[blocks.length - 1].label);
  }
  return written(blocks, ends);
}

/**
 * As Clang writes blocks, with the predecessors of each.
 * @type {(blocks: {label: string, rows: string[]}[], ends: Map<string, string>) => string}
 */
function written(blocks, ends) {
  /** @type {Record<string, string[]>} */
  const predecessors = Object.fromEntries(blocks.map(({ label }) => [`%${label}`, []]));
  for (const { label, rows } of blocks) {
    for (const target of rows.join("\n").match(/(?<=label )%[^\s,\]]+/g) ?? [])
      predecessors[target].push(`%${label}`);
  }
  return blocks
    .map(({ label, rows }) =>
      [`${label}: ; preds = ${predecessors[`%${label}`].join(", ")}`, ...rows].join("\n  "),
    )
    .join("\n\n")
    .replace(/^.* = phi .*/gm, (phi) =>
      phi.replace(/(?<=, %)\S+(?= \])/g, (from) => ends.get(from) ?? from),
    );
}
