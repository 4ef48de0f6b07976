// The Share menu. Pictures are made by modules that are fetched when they are asked for.

import { h } from "../dom.js";
import { writeLink } from "../model/link.js";
import { clock } from "../model/player.js";
import { state } from "../store.js";
import { button, dropdown, menuButton, named } from "../ui/controls.js";
import { copy } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { whenLoaded } from "../ui/notice.js";

/**
 * Spells out the rules and the order, so that the link means the same if the defaults change.
 * @param {{ step?: number, embed?: boolean }} [more]
 */
export function shareLink(more) {
  return writeLink({ ...state, lang: state.chosenLanguage, embed: false, ...more });
}

export function shareMenu() {
  const opener = named(
    menuButton((words) => words.share.menu),
    (words) => words.share.menu,
  );
  opener.prepend(icon("share"));
  const root = dropdown(opener, [
    button(
      (words) => words.share.link,
      () => copy(shareLink()),
      "item",
    ),
    button(
      (words) => words.share.moment,
      () => copy(shareLink({ step: clock() })),
      "item",
    ),
    button(
      (words) => words.share.embed,
      () => copy(iframe()),
      "item",
    ),
    button(
      (words) => words.share.png,
      () => whenLoaded(import("./png.js"), ({ savePng }) => savePng()),
      "item",
    ),
    button(
      (words) => words.share.gif,
      () => whenLoaded(import("./gif.js"), ({ saveGif }) => saveGif()),
      "item",
    ),
  ]);
  root.classList.add("share");
  return root;
}

function iframe() {
  const look = { width: 520, height: 600, style: "max-width:100%;border:0", loading: "lazy" };
  return h("iframe", { src: shareLink({ embed: true }), title: "Tempter of the Bone", ...look })
    .outerHTML;
}
