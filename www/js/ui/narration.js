// The line under the board that says what just happened, with the buttons that go with it.

/** @import { Offer } from "./captions.js" */
import { hottest } from "../board/overlays.js";
import { h, setText } from "../dom.js";
import { thinkLonger } from "../model/answers.js";
import { pause } from "../model/player.js";
import { askAdvice, takeBack } from "../model/walk.js";
import { state, update } from "../store.js";
import { captionFor } from "./captions.js";
import { plainButton } from "./controls.js";
import { watchReadably } from "./pace.js";

/** @type {Record<Offer, () => void>} */
const ACTIONS = {
  show: () => update({ proof: true }),
  hide: () => update({ proof: false }),
  think: thinkLonger,
  stop: pause,
  cancel: () => update({ picking: false }),
  takeBack,
  ask: () => askAdvice(false),
  hint: () => askAdvice(true),
};

/** @param {HTMLElement} root */
export function mountNarration(root) {
  const [lead, text] = [h("b"), h("span")];
  const line = h("p", { "aria-atomic": true }, lead, text);
  const most = h("span");
  const legend = h("span", { class: "legend" }, "1", h("i"), most);
  /** @type {Offer[]} */
  let offers = [];
  // The buttons outlive their offers, so that the keyboard keeps its place when Show turns to Hide.
  const buttons = [0, 1, 2].map((slot) => plainButton("", () => ACTIONS[offers[slot]]()));
  root.append(line, h("div", { class: "row" }, legend, ...buttons));

  watchReadably(
    [
      "moment",
      "verdict",
      "proof",
      "walk",
      "advice",
      "picking",
      "tool",
      "thinking",
      "endless",
      "words",
    ],
    ({ words, verdict, playing, journey, heat, proof, walk }) => {
      const caption = captionFor(state);
      // A screen reader hears steps taken by hand, and the end of a run.
      line.setAttribute("aria-live", playing || journey ? "off" : "polite");
      setText(lead, caption.lead ? `${caption.lead} ` : "");
      setText(text, caption.text);
      root.className = caption.tone ?? "";

      offers = caption.offers ?? [];
      for (const [slot, button] of buttons.entries()) {
        const offer = offers[slot];
        button.hidden = !offer;
        setText(
          button,
          offer === "show" && verdict?.reason ? words.showWhy : (words.offers[offer] ?? ""),
        );
      }
      legend.hidden = !heat || proof || Boolean(walk);
      if (heat) setText(most, words.visits(hottest(heat)));
    },
  );
}
