// Keeps the address bar and the page in step, both ways.

import { whenLoaded } from "../model/notices.js";
import { pause } from "../model/player.js";
import { state, together, watch } from "../model/store.js";
import { currentLink, keepWorkspaces, openLink } from "../model/views.js";
import { session } from "../storage.js";
import { followLink } from "./preferences.js";

/**
 * Older Safari throws after 100 changes of address in 30 seconds. A token bucket allows a burst of
 * 40 and then one in 600 ms, which makes 90 at most.
 */
const [BURST, REFILL_MS] = [40, 600];
const QUIET_MS = 120;

let [tokens, wroteAt] = [BURST, -Infinity];
let timer = 0;
/** The address as the page last knew it. */
let known = location.hash;
/** Whether the next link begins a new entry in the browser's history. */
let isNewEntry = false;

/** The link to open: the address or, after a reload, a change that had not yet reached it. */
export function firstLink() {
  const [from, to] = session.recall("unwritten")?.split(" ") ?? [];
  session.remember("unwritten", undefined);
  return from === location.hash ? to : location.hash;
}

export function startAddress() {
  watch(["visit"], ({ visit }) => {
    isNewEntry = !visit.byLink;
  });
  watch(["maze", "t", "rules", "order", "step", "tab", "rival"], writeSoon);
  watch(["visit", "route", "code", "chosenLanguage"], writeSoon);

  addEventListener("hashchange", () => {
    known = location.hash;
    // Either alone would rewrite the address with half of the link.
    together(() => {
      openLink(known);
      whenLoaded(followLink(known));
    });
  });
  // A phone may drop a hidden tab without another word.
  document.addEventListener("visibilitychange", keepWorkspaces);
  addEventListener("pagehide", () => {
    // A reload has already taken the address that it will open.
    const from = known;
    if (state.playing) pause();
    keepWorkspaces();
    if (timer || known !== from) session.remember("unwritten", `${from} ${currentLink()}`);
  });
}

/** @param {string} link The part from `#` on. */
export function absolute(link) {
  return location.href.split("#")[0] + link;
}

function writeSoon() {
  if (timer) return;
  const wait = Math.max(QUIET_MS, (1 - tokens) * REFILL_MS) - (performance.now() - wroteAt);
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
}

function write() {
  timer = 0;
  const link = currentLink();
  // A link that was opened in the meantime wins.
  if (link === known || location.hash !== known) return;
  tokens = Math.min(BURST, tokens + (performance.now() - wroteAt) / REFILL_MS) - 1;
  wroteAt = performance.now();
  try {
    history[isNewEntry && !state.embed ? "pushState" : "replaceState"](null, "", absolute(link));
    [known, isNewEntry] = [location.hash, false];
  } catch {
    // Refused all the same, as in a sandboxed frame. The page must go on.
    timer = setTimeout(write, 10 * REFILL_MS);
  }
}
