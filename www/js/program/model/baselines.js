// What a program that passes is compared with, so that an edit is credited with its own saving only.

/** @import { Baselines, Examined } from "./state.js" */
import { state } from "../../model/store.js";
import { countCalls } from "./remote.js";

/** @type {{ source: string, calls: number }[]} The last two sources that passed, the latest first. */
let passes = [];
/** @type {{ source: string, isCounted?: boolean, calls?: number } | undefined} */
let origin;

/** @param {string} [source] The code of ours that the editor's source begins as, if any. */
export function startFrom(source) {
  origin = source === undefined ? undefined : { source };
}

/**
 * Also notes the pass, for the next one.
 * @param {Examined} examined
 * @param {() => void} beforeCounting Is told if another program has to be run first.
 * @returns {Promise<Baselines | undefined>}
 */
export async function baselinesFor({ source, order, finding: { comparison } }, beforeCounting) {
  if (!comparison || state.borrowed) return undefined;
  const { calls } = comparison;
  const [previous] = passes.filter((pass) => pass.source !== source);
  passes = [{ source, calls }, ...(previous ? [previous] : [])];
  if (origin?.source === source) origin = { source, isCounted: true, calls };
  if (!origin || origin.source === source) return { previous: previous?.calls };
  const start = origin;
  if (!start.isCounted) {
    beforeCounting();
    // If the count is stopped, the pass stands without it, and the next one counts again.
    await countCalls({ ...order, source: start.source }).then(
      (calls) => Object.assign(start, { isCounted: true, calls }),
      () => {},
    );
  }
  const isSame = previous?.source === start.source;
  return { previous: isSame ? undefined : previous?.calls, origin: start.calls };
}
