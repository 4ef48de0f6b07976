// The chart of how many paths there are for each T. Counting runs only while it is open.

/** @import { Counts } from "../../pkg/tempter.js" */
import { fill, h, svg } from "../dom.js";
import { THINKING_SECONDS } from "../model/answers.js";
import { setT } from "../model/editor.js";
import { Lane } from "../model/jobs.js";
import { toRows } from "../model/maze.js";
import { state, watch } from "../store.js";

const [WIDTH, HEIGHT] = [360, 110];
const lane = new Lane();
/** @type {HTMLElement | undefined} */
let shownIn;
/** @type {Counts | null | undefined} Undefined while counting, null if it gave up. */
let counted;

watch(["maze"], count);
watch(["t", "words"], render);

/**
 * @param {HTMLElement} root
 * @param {boolean} open
 */
export function showCounts(root, open) {
  shownIn = open ? root : undefined;
  count();
}

function count() {
  lane.cancel();
  counted = undefined;
  render();
  if (!shownIn) return;
  lane.start("counts", { text: toRows(state.maze), seconds: 2 * THINKING_SECONDS }, (counts) => {
    counted = counts;
    render();
  });
}

function render() {
  if (!shownIn) return;
  const { words, t } = state;
  const heading = h("h2", {}, words.countsTitle);
  if (!counted?.counts.length) {
    const why = counted ? words.noPaths : counted === null ? words.cannotCount : words.counting;
    return fill(shownIn, heading, h("p", {}, why));
  }
  const { counts } = counted;
  const here = BigInt(counts.find((count) => count.t === t)?.paths ?? 0);
  const total = counts.reduce((sum, { paths }) => sum + BigInt(paths), 0n);
  const [first, last] = [counts[0].t, counts[counts.length - 1].t];
  fill(
    shownIn,
    heading,
    bars(counts, first, last),
    h(
      "div",
      { class: "axis" },
      ...[`T = ${first}`, words.logScale, `T = ${last}`].map((text) => h("span", {}, text)),
    ),
    h("p", {}, h("b", {}, words.pathsAt(t, here)), h("br"), words.pathsInAll(total)),
  );
}

/**
 * @param {Counts["counts"]} counts
 * @param {number} first
 * @param {number} last
 */
function bars(counts, first, last) {
  const pitch = WIDTH / ((last - first) / 2 + 1);
  const width = pitch > 5 ? Math.min(pitch * 0.8, 40) : pitch;
  const tallest = Math.max(...counts.map(({ paths }) => magnitude(paths)));
  const rects = counts.map(({ t, paths }) => {
    const height = (HEIGHT * magnitude(paths)) / tallest;
    const x = ((t - first) / 2 + 0.5) * pitch - width / 2;
    const look = {
      class: t === state.t ? "chosen" : undefined,
      x,
      y: HEIGHT - height,
      width,
      height,
    };
    const title = svg("title", {}, state.words.pathsAt(t, BigInt(paths)));
    return svg("rect", { ...look, onclick: () => setT(t) }, title);
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": state.words.countsTitle },
    ...rects,
  );
}

/**
 * The logarithm, from the digits because a count may not fit a float, raised so that 1 shows.
 * @param {string} digits
 */
function magnitude(digits) {
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 9)}`)) + 0.3;
}
