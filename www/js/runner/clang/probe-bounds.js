// The probes that hold each index against its array, and the memory touched against the limit.

import {
  accessesOf,
  arrayOf,
  bufferOf,
  isLocal,
  nameAt,
  rootOf,
  subscriptsOf,
} from "./accesses.js";
import { blockWrite, isReader } from "./calls.js";
import { callee, resultOf } from "./ir.js";
import { droppedTestsOf } from "./loops.js";

/** @import { Context } from "./instrument.js" */
/** @import { Instruction } from "./ir.js" */
/** @import { Probes, Writer } from "./writer.js" */

const INT_BYTES = 4;
/** A call that reads characters one by one, or a given number of them. */
const WRITES_NO_ZERO = /^f?read\b|^f?scanf\w*\s*\([^"]*"(?![^"]*%\d*[s[])|^>>\s*\*/;

/**
 * @param {Writer} out
 * @param {Context} context
 * @returns {Probes}
 */
export function boundsProbes(out, { legend, large, module }) {
  const { routine } = out;
  const droppedTests = droppedTestsOf(routine);

  /** @param {{vector: string, elementBytes: number}} size */
  function lengthOf({ vector, elementBytes }) {
    const begin = out.compute(`load i32, ptr ${vector}`);
    const end = out.compute(
      `load i32, ptr ${out.compute(`getelementptr i32, ptr ${vector}, i32 1`)}`,
    );
    return out.compute(`udiv i32 ${out.compute(`sub i32 ${end}, ${begin}`)}, ${elementBytes}`);
  }

  /** @param {string} pointer */
  function mayBeLarge(pointer) {
    const root = rootOf(pointer, routine);
    return root.startsWith("@") ? large.has(root) : !isLocal(root, routine);
  }

  /** @type {(text: string, pointer: string) => import("./neighbours.js").Spill | undefined} */
  function spillOf(text, pointer) {
    const [, bits, value] = /^store i(\d+) (-?\d+),/.exec(text) ?? [];
    const root = bits && rootOf(pointer, routine);
    const array = legend.neighbours.findIndex(({ symbol }) => symbol === root);
    if (array >= 0) return { array, value, bytes: Number(bits) / 8 };
  }

  /**
   * A `memset` with the size of another array runs on into a judge's other variables.
   * @type {(block: {start: string, size: string}, line: number) => void}
   */
  function checkBlock({ start, size: bytes }, line) {
    const array = arrayOf(start, routine, module);
    if (!array?.elementBytes) return;
    const site =
      legend.subscripts.push({ line, name: array.name, writes: true, isFatal: true }) - 1;
    const isEmpty = out.compute(`icmp eq i32 ${bytes}, 0`);
    const lastByte = out.compute(
      `select i1 ${isEmpty}, i32 0, i32 ${out.compute(`sub i32 ${bytes}, 1`)}`,
    );
    out.probe(
      "index",
      site,
      out.compute(`udiv i32 ${lastByte}, ${array.elementBytes}`),
      array.size,
      0,
    );
  }

  /**
   * Where a test that GCC has dropped would end its loop, a judge's program runs wild.
   * @param {Instruction} test
   */
  function checkTest(test) {
    const overrun = droppedTests.get(test);
    if (!overrun) return;
    const { index, size, ...access } = overrun;
    const site =
      legend.subscripts.push({ name: "", ...access, isFatal: true, loop: test.line }) - 1;
    out.probe(
      "index",
      site,
      out.compute(`select i1 ${resultOf(test.text)}, i32 0, i32 ${index}`),
      size,
      0,
    );
  }

  return {
    before({ text, line, fills }) {
      const block = !fills && blockWrite(text);
      if (block) checkBlock(block, line);
      // A number where its address belongs. A judge's program crashes there.
      if (callee(text) === "@scanf" && / i32 noundef %/.test(text)) out.probe("touch", "ptr null");
      for (const { pointer, writes, clears } of accessesOf(text)) {
        for (const { index, size, name, isOutermost } of subscriptsOf(pointer, routine)) {
          const isFatal = writes && isOutermost && !clears;
          const spill = spillOf(text, pointer);
          const entry = { line, name, writes, isFatal, spill };
          if (typeof size === "number") {
            const address = spill ? out.asWord("ptr", pointer) : 0;
            out.probe("index", legend.subscripts.push(entry) - 1, index, size, address);
          } else {
            const site = legend.subscripts.push({ ...entry, elementBytes: size.elementBytes }) - 1;
            out.probe("index", site, index, lengthOf(size), out.asWord("ptr", size.vector));
          }
        }
      }
    },

    after(instruction) {
      const { text, line, source, fills } = instruction;
      if (fills) return;
      checkTest(instruction);
      const block = blockWrite(text);
      if (block && (mayBeLarge(block.start) || !(Number(block.size) <= 64))) {
        out.probe("sweep", `ptr ${block.start}`, block.size);
      }
      if (text.startsWith("store ")) {
        const [{ pointer }] = accessesOf(text);
        if (mayBeLarge(pointer)) out.probe("touch", `ptr ${pointer}`);
      }
      if (!isReader(callee(text)) || WRITES_NO_ZERO.test(source)) return;
      // A row that fills its array leaves no room for the zero that ends it.
      for (const { pointer } of accessesOf(text)) {
        const buffer = bufferOf(pointer, routine);
        if (!buffer) continue;
        const name = nameAt(routine.origins.get(buffer.start));
        /** @type {(length: string, isFatal: boolean) => void} */
        const check = (length, isFatal) => {
          const site = legend.subscripts.push({ line, name, writes: true, isFatal }) - 1;
          out.probe("index", site, length, buffer.size, 0);
        };
        const length = out.compute(`call i32 @probe.length(ptr ${buffer.start})`);
        check(length, false);
        // After the last row comes padding, or else, as with 6 by 6, a judge's next variable.
        const [row, ...others] = buffer.rows;
        if (typeof row?.size !== "number" || others.length > 0) continue;
        if ((row.size * buffer.size) % INT_BYTES !== 0) continue;
        const isLast = out.compute(`icmp eq i32 ${row.index}, ${row.size - 1}`);
        check(out.compute(`select i1 ${isLast}, i32 ${length}, i32 0`), true);
      }
    },
  };
}
