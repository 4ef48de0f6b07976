// What lies beyond a global array under GCC. Here it is padding, so a loop that clears a little too
// much does no harm. luck.js runs such a program again, with those writes landing where GCC's would.

import { layoutOf } from "./layout.js";
import { withOwnNames } from "./repairs.js";
import { codeOf } from "./source.js";

/** @import { Machine } from "./machine.js" */

/**
 * @typedef {{symbol: string, offset: number, size: number}} Neighbour
 * @typedef {{array: number, value: string, bytes: number}} Spill a constant that is stored in one of them
 */

const ZEROED = /^(@[\w$]+) = global (.*) (?:zeroinitializer|0|null|0\.0+e\+00), align \d+$/gm;

/**
 * GCC puts the globals without a first value side by side, the last declared first, and aligns
 * the larger ones further.
 * @param {string} module
 * @param {string} source
 * @returns {Neighbour[]}
 */
export function packedGlobals(module, source) {
  const words = withOwnNames(codeOf(source))
    .replace(/\{[^{}]*\}|\([^()]*\)/g, " ")
    .split(/\W+/);
  /** @param {string} symbol */
  const placeOf = (symbol) => words.indexOf(withOwnNames(symbol.slice(1)));
  const globals = [...module.matchAll(ZEROED)].sort((a, b) => placeOf(b[1]) - placeOf(a[1]));
  let end = 0;
  return globals.map(([, symbol, type]) => {
    const { size: ours, align } = layoutOf(type, module);
    // Pointers, and so the library's containers, are twice as large there.
    const isPlain = !/\bptr\b|std::/.test(type);
    const size = isPlain ? ours : 2 * ours;
    const step = [32, 16, 8].find((least) => size >= least) ?? align;
    const offset = Math.ceil(end / step) * step;
    end = offset + size;
    return { symbol, offset, size: isPlain ? size : 0 };
  });
}

/**
 * The bytes of other variables that a store would change under GCC.
 * @param {Spill} spill
 * @param {number} address
 * @param {Neighbour[]} neighbours
 * @param {Machine} machine
 * @returns {{address: number, byte: number, name: string}[]}
 */
export function bytesHit({ array, value, bytes }, address, neighbours, { exports, view }) {
  /** @param {number} index */
  const startOf = (index) => view.getUint32(exports["probe.neighbours"].value + 4 * index, true);
  const first = neighbours[array].offset + address - startOf(array);
  return Array.from({ length: bytes }, (_, at) => first + at).flatMap((place, at) => {
    const hit = neighbours.findIndex(
      ({ offset, size }) => place >= offset && place < offset + size,
    );
    if (hit < 0 || hit === array) return [];
    const byte = Number(BigInt.asUintN(8, BigInt(value) >> BigInt(8 * at)));
    const { symbol, offset } = neighbours[hit];
    return { address: startOf(hit) + place - offset, byte, name: withOwnNames(symbol.slice(1)) };
  });
}
