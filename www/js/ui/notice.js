// A message that floats over the page until it is closed or has had its time.

/** @import { Phrase } from "./controls.js" */
import { fill, h } from "../dom.js";
import { state, update, watch } from "../store.js";
import { button, iconButton } from "./controls.js";

const BRIEF_MS = 2500;

/** @param {HTMLElement} root */
export function mountNotice(root) {
  const message = h("div", { role: "alert" });
  const close = () => state.notice?.task || update({ notice: undefined });
  const closer = iconButton("close", (words) => words.close, close);
  const cancel = button(
    (words) => words.offers.cancel,
    () => state.notice?.task?.cancel(),
  );
  root.append(message, closer, cancel);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());

  /** @type {typeof state.notice} */
  let shown;
  // Whoever goes on has read it, or has mended what it was about.
  watch(["maze", "t", "playing"], ({ notice }) => notice === shown && close());
  watch(["notice", "words"], ({ notice, words }) => {
    shown = notice;
    root.hidden = !notice;
    if (!notice) return fill(message);
    const label = notice.say(words);
    const box = notice.copy && h("textarea", { readonly: true, "aria-label": label }, notice.copy);
    notice.task?.progress.setAttribute("aria-label", label);
    [closer.hidden, cancel.hidden] = [Boolean(notice.task), !notice.task];
    fill(message, label, box || undefined, notice.task?.progress);
    if (box) box.select();
  });
}

/**
 * For good news, which need not stay.
 * @param {Phrase} say
 */
export function mention(say) {
  const notice = { say };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: undefined }), BRIEF_MS);
}

/**
 * Fetches a part of the page that most visits never need.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} [use]
 */
export function whenLoaded(loading, use) {
  loading.then(use, () => update({ notice: { say: (words) => words.partFailed } }));
}
