// The few kinds of control that the page is made of. Each follows the language for as long as the
// page lives, so make them once, when mounting.

/** @import { Child } from "../dom.js" */
/** @import { Words } from "../locales/en.js" */
/** @import { State } from "../store.js" */
/** @import { Icon } from "./icons.js" */
import { h, reveal } from "../dom.js";
import { state, watch } from "../store.js";
import { icon } from "./icons.js";

/** @typedef {(words: Words) => string} Phrase */

/** @param {Phrase} phrase */
export function say(phrase) {
  const text = new Text();
  watch(["words"], ({ words }) => {
    text.data = phrase(words);
  });
  return text;
}

/**
 * @template {Element} Named
 * @param {Named} element
 * @param {Phrase} phrase
 * @param {string[]} [attributes]
 */
export function named(element, phrase, attributes = ["aria-label"]) {
  watch(["words"], ({ words }) => {
    for (const attribute of attributes) element.setAttribute(attribute, phrase(words));
  });
  return element;
}

/**
 * @param {Phrase} phrase
 * @param {() => unknown} action
 * @param {string} [style]
 */
export function button(phrase, action, style) {
  return plainButton(say(phrase), action, style);
}

/**
 * For a button that is made again whenever the language changes.
 * @param {Child} content
 * @param {() => unknown} action
 * @param {string} [style]
 */
export function plainButton(content, action, style) {
  const onclick = () => element.getAttribute("aria-disabled") === "true" || action();
  /** @type {HTMLButtonElement} */
  const element = h("button", { type: "button", class: style, onclick }, content);
  return element;
}

/**
 * @param {Icon} name
 * @param {Phrase} phrase
 * @param {() => unknown} action
 */
export function iconButton(name, phrase, action) {
  return named(plainButton(icon(name), action, "square"), phrase, ["aria-label", "title"]);
}

/**
 * Makes a button look and sound pressed while the test holds.
 * @param {HTMLButtonElement} element
 * @param {(keyof State)[]} keys
 * @param {(state: State) => boolean} isPressed
 */
export function pressable(element, keys, isPressed) {
  watch(keys, () => element.setAttribute("aria-pressed", `${isPressed(state)}`));
  return element;
}

/**
 * A panel that drops from a button. It closes on Escape, on a press or a focus elsewhere, and
 * after a choice of one of its `.item` buttons.
 * @param {HTMLButtonElement} opener
 * @param {Child[]} content
 * @param {(open: boolean) => unknown} [onToggle]
 */
export function dropdown(opener, content, onToggle) {
  const panel = h("div", { class: "panel", hidden: true }, ...content);
  const root = h("div", { class: "dropdown" }, opener, panel);
  opener.setAttribute("aria-expanded", "false");

  /** @param {boolean} open */
  function toggle(open) {
    if (open !== panel.hidden) return;
    if (!open && panel.contains(document.activeElement)) opener.focus();
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", `${open}`);
    if (open) keepOnScreen(panel);
    onToggle?.(open);
  }

  opener.addEventListener("click", () => toggle(Boolean(panel.hidden)));
  panel.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".item")) toggle(false);
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(root) || toggle(false));
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && toggle(false));
  return root;
}

/** @param {Phrase} phrase */
export function menuButton(phrase) {
  return h("button", { type: "button" }, say(phrase), icon("down"));
}

/**
 * A box for a program's input or output.
 * @param {Phrase} phrase
 * @param {() => void} oninput
 */
export function textBox(phrase, oninput) {
  const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off" };
  const box = h("textarea", { ...plain, oninput });
  // A phone's keyboard pastes by typing, and Chromium would lay the box out again for each line.
  box.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertText" || !event.data?.includes("\n")) return;
    event.preventDefault();
    box.setRangeText(event.data, box.selectionStart, box.selectionEnd, "end");
    oninput();
  });
  return named(box, phrase);
}

/** @param {HTMLElement} panel */
function keepOnScreen(panel) {
  const MARGIN = 8;
  panel.style.translate = "";
  const { left, right } = panel.getBoundingClientRect();
  const overflow = Math.min(document.documentElement.clientWidth - MARGIN - right, 0);
  panel.style.translate = `${Math.max(MARGIN - left, overflow)}px`;
  reveal(panel);
}
