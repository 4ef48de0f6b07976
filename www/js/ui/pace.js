// A fast search changes every frame, but nobody can read that fast. Laying its text out anew each
// time would only take frames from the board.

/** @import { State } from "../store.js" */
import { watch } from "../store.js";

/** In steps a second. */
const BLUR = 30;
const READABLE_MS = 160;

/** @param {State} state */
export function isBlur({ playing, speed, journey }) {
  return (playing && speed >= BLUR) || Boolean(journey);
}

/**
 * Like `watch`, but during a blur it runs only a few times a second, and once more at the end.
 * @type {typeof watch}
 */
export function watchReadably(keys, run) {
  /** @type {number | undefined} */
  let latestBeat;
  watch([...keys, "playing", "journey", "speed"], (state) => {
    const beat = isBlur(state) ? Math.floor(performance.now() / READABLE_MS) : undefined;
    if (beat === undefined || beat !== latestBeat) run(state);
    latestBeat = beat;
  });
}
