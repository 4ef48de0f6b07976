// All that the page shows, in one place. Values are replaced, never changed in place.

/** @import { Cell, Entry, Extent, Moment, Rule, Times, Verdict } from "../pkg/tempter.js" */
/** @import { Maze } from "./model/maze.js" */
/** @import { Words } from "./locales/en.js" */

/** @typedef {{ progress: Element, cancel: () => void }} Task */

/**
 * @typedef {object} State
 *
 * What the person has chosen:
 * @property {Maze} maze
 * @property {number} t
 * @property {Rule[]} rules
 * @property {string} order
 * @property {Rule[]} rival The rules of the second search in a race.
 * @property {"wall" | "dog" | "door" | "walk"} tool
 * @property {typeof TABS[number]} tab
 * @property {string} [lesson]
 * @property {boolean} picking Whether the next cell chosen is the one to run to.
 * @property {boolean} proof Whether the board shows the verdict's path or reason.
 * @property {number} speed In steps a second.
 * @property {Words} words
 * @property {"en" | "zh"} [chosenLanguage] Unset while the language follows the browser.
 * @property {"light" | "dark"} theme
 * @property {boolean} embed
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Required<Entry>[]} [cases] Those of a judge input with more than one.
 * @property {{ text: string, error: unknown }} [refused] The latest text that could not be read.
 * @property {{ text: string }} [printed] A program's output that was pasted or dropped on the page.
 * @property {{ say: (words: Words) => string, copy?: string, task?: Task }} [notice]
 *
 * What the solver says:
 * @property {Verdict} [verdict]
 * @property {Times} [times]
 * @property {"busy" | "done" | "gave-up" | "stuck"} thinking More time helps unless it is stuck.
 *
 * Where the search is:
 * @property {Moment} moment
 * @property {Extent} extent
 * @property {Moment} [rivalMoment]
 * @property {Extent} [rivalExtent]
 * @property {boolean} endless Whether the first pass was given up.
 * @property {boolean} playing
 * @property {{ step?: number }} [journey] A jump that is taking a while.
 * @property {Float64Array} [heat] The visits to each cell, while the search runs too fast to see.
 * @property {Float64Array} [rivalHeat]
 *
 * Where the person has walked the dog:
 * @property {Cell[]} [walk]
 * @property {{ hint: boolean, verdict?: Verdict }} [advice]
 */

export const TABS = /** @type {const} */ (["code", "tree", "race", "text", "check"]);

/** The model fills in the rest before any view is mounted. */
export let state = /** @type {State} */ ({
  tool: "wall",
  picking: false,
  proof: false,
  speed: 4,
  canUndo: false,
  canRedo: false,
});

/** @type {{ keys: (keyof State)[], seen: State, run: (state: State) => unknown }[]} */
const watchers = [];
let notifying = false;

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  if (notifying) return;
  notifying = true;
  try {
    // From the first watcher each time, so that earlier ones settle before later ones run.
    for (let stale = firstStale(); stale; stale = firstStale()) {
      stale.seen = state;
      stale.run(state);
    }
  } finally {
    notifying = false;
  }
}

/**
 * Runs now, and again whenever one of the keys has changed.
 * @param {(keyof State)[]} keys
 * @param {(state: State) => unknown} run
 */
export function watch(keys, run) {
  watchers.push({ keys, seen: state, run });
  run(state);
}

function firstStale() {
  return watchers.find(({ keys, seen }) => keys.some((key) => seen[key] !== state[key]));
}
