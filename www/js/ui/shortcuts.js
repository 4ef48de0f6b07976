// Keys that work anywhere on the page, and the list of them under "?".

/** @import { Words } from "../locales/en.js" */
import { byId, fill, h } from "../dom.js";
import { redo, setT, undo } from "../model/editor.js";
import { beside } from "../model/maze.js";
import * as player from "../model/player.js";
import { takeBack, walkTo } from "../model/walk.js";
import { state, update, watch } from "../store.js";
import { dropdown, iconButton, named } from "./controls.js";

/** @type {[keys: string[], meaning: keyof Words["keys"], action: () => unknown][]} */
const SHORTCUTS = [
  [[" ", "p"], "play", player.togglePlay],
  [["ArrowRight", "."], "step", () => player.stepBy(1)],
  [["ArrowLeft", ","], "back", () => player.stepBy(-1)],
  [["c"], "nextCut", player.nextCut],
  [["o"], "finishCall", player.finishCall],
  [["v"], "runToCell", () => update({ picking: true })],
  [["r"], "restart", () => player.seek(0)],
  [["e"], "end", player.jumpToEnd],
  [["]"], "faster", () => changeSpeed(1)],
  [["["], "slower", () => changeSpeed(-1)],
  [["+", "="], "later", () => setT(state.t + 1)],
  [["-"], "earlier", () => setT(state.t - 1)],
];
/** @type {Record<string, string>} */
const KEY_CAPS = { " ": "Space", ArrowRight: "→", ArrowLeft: "←" };

export function mountShortcuts() {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action || event.defaultPrevented) return;
    event.preventDefault();
    action();
  });
}

export function shortcutsMenu() {
  const opener = iconButton(
    "help",
    (words) => words.shortcuts,
    () => {},
  );
  opener.id = "shortcuts";
  const lists = h("div", { class: "keys", role: "group", tabindex: 0 });
  /** @param {string[]} keys @param {string} meaning */
  const entry = (keys, meaning) => [
    h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
    h("dd", {}, meaning),
  ];
  watch(["words"], ({ words }) => {
    const anywhere = SHORTCUTS.flatMap(([keys, meaning]) =>
      entry(
        keys.map((key) => KEY_CAPS[key] ?? key.toUpperCase()),
        words.keys[meaning],
      ),
    );
    const editing = words.editingKeys.flatMap(([meaning, ...keys]) => entry(keys, meaning));
    fill(
      lists,
      h("div", {}, h("h2", {}, words.shortcuts), h("dl", {}, ...anywhere)),
      h("div", {}, h("h2", {}, words.onTheBoard), h("dl", {}, ...editing)),
    );
  });
  return dropdown(opener, [named(lists, (words) => words.shortcuts)]);
}

/** @param {KeyboardEvent} event */
function actionFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  const isIn = (/** @type {string} */ selector) =>
    target instanceof Element && target.matches(selector);
  if (altKey || isIn("textarea, input[type=number]")) return undefined;
  const letter = key?.length === 1 ? key.toLowerCase() : key;
  const { walk } = state;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : walk ? takeBack : undo, y: redo }[letter];
  if (key === "?") return () => byId("shortcuts").click();
  // A control keeps the keys that work it.
  if (key === " " && isIn("button, summary, input[type=checkbox], select")) return undefined;
  if (key?.startsWith("Arrow") && isIn("input[type=range], select")) return undefined;
  if (walk) {
    const next = beside(walk[walk.length - 1], key);
    if (next) return () => walkTo(next);
    if (key === "Backspace") return takeBack;
  }
  return SHORTCUTS.find(([keys]) => keys.includes(letter))?.[2];
}

/** @param {number} notches */
function changeSpeed(notches) {
  update({ speed: player.SPEEDS[player.SPEEDS.indexOf(state.speed) + notches] ?? state.speed });
}
