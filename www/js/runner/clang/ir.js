// Reads as much of LLVM's textual IR as the probes need. It is Clang's unoptimised output, with
// the names of values and debug information.

import { SOURCE_FILE } from "./diagnostics.js";
import { Metadata } from "./metadata.js";
import { withOwnNames } from "./repairs.js";
import { splitter } from "./source.js";

/**
 * @typedef {object} Instruction
 * @property {string} text without its metadata
 * @property {number} line 0 if it has none
 * @property {string} source the person's text from the instruction's place to the end of the line
 * @property {string} before the rest of that line
 * @property {boolean} [fills] Clang added it, to fill a variable that has no value yet
 * @property {Declaration} [declares] it is no instruction, and has no text
 *
 * @typedef {{pointer: string, node: import("./metadata.js").Node, expression: string}} Declaration
 *
 * @typedef {object} Block
 * @property {string} label
 * @property {string[]} predecessors
 * @property {Instruction[]} instructions
 *
 * @typedef {object} Routine a function that the person wrote
 * @property {string} head its `define` line
 * @property {string} symbol
 * @property {string} name
 * @property {number} line
 * @property {Block[]} blocks
 * @property {Instruction[]} instructions those of all its blocks
 * @property {Map<string, Instruction>} origins the instruction that computes each value
 * @property {Map<string, string>} definitions the same, as the text after its `=`
 */

export const SYMBOL = /@(?:"[^"]+"|[\w.$]+)/;
const DECLARATION = /#dbg_declare\(ptr (%\S+), (!\d+), !DIExpression\((.*?)\)/;

/** @param {string} text */
const withoutMetadata = (text) => text.replace(/,? ![\w.]+ !\d+/g, "");

/**
 * The function that an instruction calls by name.
 * @param {string} text
 */
export const callee = (text) => /\bcall [^@]*?(@(?:"[^"]+"|[\w.$]+))\(/.exec(text)?.[1];

/** @param {string} text */
export const isCall = (text) => /^(%\S+ = )?call /.test(text);

/**
 * The value that an instruction computes.
 * @param {string} text
 */
export const resultOf = (text) => /^(%\S+) = /.exec(text)?.[1];

/**
 * The values and labels that a text names.
 * @param {string} text
 * @returns {string[]}
 */
export const valuesIn = (text) => text.match(/%[\w.$-]+/g) ?? [];

/**
 * The items of a list, which may hold bracketed lists and quoted names.
 * @param {string} list
 */
export function items(list) {
  const found = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(/"[^"]*"|[^"()[\]{}<>,]+|./g)) {
    if ("([{<".includes(piece)) depth++;
    if (")]}>".includes(piece) && --depth < 0) break;
    if (piece === "," && depth === 0) found.push("");
    else found[found.length - 1] += piece;
  }
  return found.map((item) => item.trim()).filter(Boolean);
}

/**
 * The operands of a call, or the parameters of a definition.
 * @param {string} text
 * @param {string} symbol
 */
export const operands = (text, symbol) =>
  items(text.slice(text.indexOf(`${symbol}(`) + symbol.length + 1));

/**
 * An operand without its type and attributes.
 * @param {string} operand
 */
export const valueIn = (operand) => /(?:getelementptr |inttoptr ).*|\S*$/.exec(operand)?.[0] ?? "";

/**
 * Parts a module into the person's functions and all the rest, which loses its debug information.
 * @param {string} ir
 * @param {string} source
 * @returns {{routines: Routine[], rest: string, metadata: Metadata}}
 */
export function parseModule(ir, source) {
  const metadata = new Metadata(ir);
  /** @param {string} text */
  const debugNode = (text) => metadata.node(/!dbg (!\d+)/.exec(text)?.[1]);
  const split = splitter(source);

  /** @type {(text: string) => Instruction} */
  const instruction = (text) => {
    const [, pointer, node, expression] = DECLARATION.exec(text) ?? [];
    if (text.includes("    #dbg_")) {
      const declares = node ? { pointer, node: metadata.node(node), expression } : undefined;
      return { text: "", line: 0, source: "", before: "", declares };
    }
    const { line = 0, column = 0 } = debugNode(text);
    const [before, after] = split(Number(line), Number(column));
    const fills = text.includes(", !annotation !");
    return { text: withoutMetadata(text).trim(), line: Number(line), source: after, before, fills };
  };

  /** @type {Routine[]} */
  const routines = [];
  const code = ir.slice(0, ir.indexOf("\n!llvm."));
  const rest = code.replace(/^(define .*)\n([\s\S]*?)^\}$/gm, (whole, head, body) => {
    const node = debugNode(head);
    const name = withOwnNames(node.name ?? "");
    const line = Number(node.line);
    // What the compiler wrote has no line, or no braces of its own to end at.
    const isWritten = line > 0 && !node.flags?.includes("Artificial");
    if (!isOwn(node, metadata) || !isWritten || !name || name.startsWith("__cxx_")) {
      return whole.replace(/^ +(#dbg_.*|.*, !annotation !\d+)\n/gm, "");
    }
    routines.push({
      head: withoutMetadata(head),
      symbol: SYMBOL.exec(head)?.[0] ?? "",
      name: name.startsWith("operator()") ? lambdaName(split(line, 1)[1], line) : name,
      line,
      ...bodyOf(parseBlocks(fillAtOnce(body), instruction)),
    });
    return "";
  });
  return { routines, rest: withoutMetadata(rest), metadata };
}

/**
 * @param {Block[]} blocks
 * @returns {Pick<Routine, "blocks" | "instructions" | "origins" | "definitions">}
 */
export function bodyOf(blocks) {
  const instructions = blocks.flatMap((block) => block.instructions);
  const [origins, definitions] = [new Map(), new Map()];
  for (const at of instructions) {
    const value = resultOf(at.text);
    if (!value) continue;
    origins.set(value, at);
    definitions.set(value, at.text.slice(`${value} = `.length));
  }
  return { blocks, instructions, origins, definitions };
}

/**
 * Whether a function or variable stands in the person's source.
 * @param {import("./metadata.js").Node} node
 * @param {Metadata} metadata
 */
export const isOwn = (node, metadata) => metadata.node(node.file).filename === SOURCE_FILE;

/**
 * @param {string} row the line on which a lambda begins
 * @param {number} line
 */
const lambdaName = (row, line) =>
  withOwnNames(/([\w$]+)\s*=\s*\[/.exec(row)?.[1] ?? `lambda${line}`);

/**
 * Clang fills an array of variable length in a loop. A `memset` before it does the same, and shows
 * the probes one instruction.
 * @param {string} body
 */
const fillAtOnce = (body) =>
  body.replace(
    /^ {2}%vla\.end\d* = getelementptr inbounds i8, ptr (\S+), i32 (\S+)(, !dbg !\d+)\n[\s\S]*?^.*@llvm\.memcpy.*(, !annotation !\d+)\n/gm,
    (whole, start, size, place, mark) =>
      `  call void @llvm.memset.p0.i32(ptr ${start}, i8 0, i32 ${size}, i1 false)${place}${mark}\n` +
      whole.replace(/^.*@llvm\.memcpy.*\n/m, ""),
  );

/**
 * @param {string} body
 * @param {(text: string) => Instruction} instruction
 * @returns {Block[]}
 */
function parseBlocks(body, instruction) {
  // A switch is the one instruction that spans several lines.
  const joined = body.replace(/\[\n[\s\S]*?\n {2}\]/g, (cases) => cases.replaceAll("\n", " "));
  return joined
    .trim()
    .split("\n\n")
    .map((block) => {
      const [head, ...rows] = block.split("\n");
      const predecessors = head.match(/(?<=%)[^,]+/g) ?? [];
      return { label: head.split(":")[0], predecessors, instructions: rows.map(instruction) };
    });
}
