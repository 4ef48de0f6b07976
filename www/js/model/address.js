// Keeps the address bar and the page in step, both ways.

/** @import { State } from "../store.js" */
import { readRules } from "../../pkg/tempter.js";
import { state, TABS, update, watch } from "../store.js";
import { edit } from "./editor.js";
import { OPENING } from "./examples.js";
import { DEFAULTS, linkKeys, readLink, writeLink } from "./link.js";
import { clock, seek } from "./player.js";
import { followLink } from "./preferences.js";

/** Browsers refuse more than about ten changes of address a second. */
const QUIET_MS = 120;
let quietUntil = 0;
let timer = 0;

export function startAddress() {
  const { step, ...opened } = readAddress();
  update(opened);
  // Once the player has started.
  queueMicrotask(() => {
    seek(step);
    watch(["maze", "t", "rules", "order", "moment", "playing"], writeSoon);
    watch(["tab", "rival", "lesson", "chosenLanguage"], writeSoon);
  });

  addEventListener("hashchange", () => {
    const { maze, t, step, ...rest } = readAddress();
    edit({ maze, t });
    update({ tool: "wall", ...rest });
    seek(step);
    followLink();
    writeSoon();
  });
}

function readAddress() {
  const keys = linkKeys(location.hash);
  const view = {
    embed: keys.get("embed") === "1",
    tab: TABS.find((tab) => tab === keys.get("tab")) ?? DEFAULTS.tab,
    lesson: Object.keys(state.words.lessons).find((lesson) => lesson === keys.get("lesson")),
  };
  try {
    // Without a maze, the other keys apply to the opening one.
    const whole = keys.has("maze") ? keys : new URLSearchParams([...keys, ...linkKeys(OPENING)]);
    return { ...readLink(whole), ...view };
  } catch {
    /** @type {State["notice"]} */
    const notice = { say: (words) => words.damagedLink };
    return { ...readLink(linkKeys(OPENING)), ...view, notice };
  }
}

function writeSoon() {
  clearTimeout(timer);
  const wait = quietUntil - performance.now();
  if (wait <= 0) return write();
  const known = location.hash;
  // A link that was opened in the meantime wins.
  timer = setTimeout(() => location.hash === known && write(), wait);
}

function write() {
  const { rules, order, playing, chosenLanguage } = state;
  const link = writeLink({
    ...state,
    rules: `${rules}` === `${readRules(DEFAULTS.rules)}` ? undefined : rules,
    order: order === DEFAULTS.order ? undefined : order,
    step: playing ? 0 : clock(),
    lang: chosenLanguage,
  });
  if (link === location.href) return;
  history.replaceState(null, "", link);
  quietUntil = performance.now() + QUIET_MS;
}
