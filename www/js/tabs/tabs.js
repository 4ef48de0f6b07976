// The card of tabs. Each is mounted when it is first opened, and all but Code are fetched then.

import { h } from "../dom.js";
import { state, update, watch } from "../store.js";
import { button } from "../ui/controls.js";
import { whenLoaded } from "../ui/notice.js";
import * as code from "./code.js";

const TABS = {
  code: async () => code,
  tree: () => import("./tree.js"),
  race: () => import("./race.js"),
  text: () => import("./text.js"),
  check: () => import("./check.js"),
};
const NAMES = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));

/** @param {HTMLElement} root */
export function mountTabs(root) {
  const list = h("div", { role: "tablist", onkeydown });
  root.append(list);
  for (const name of NAMES) {
    const tab = button(
      (words) => words.tabs[name],
      () => update({ tab: name }),
    );
    const panel = h("div", {
      role: "tabpanel",
      id: name,
      tabindex: 0,
      "aria-labelledby": `${name}-tab`,
    });
    tab.id = `${name}-tab`;
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-controls", name);
    list.append(tab);
    root.append(panel);

    watch(["tab"], () => {
      const isOpen = state.tab === name;
      tab.setAttribute("aria-selected", `${isOpen}`);
      tab.tabIndex = isOpen ? 0 : -1;
      panel.hidden = !isOpen;
      if (isOpen) whenLoaded(TABS[name](), ({ mount }) => panel.hasChildNodes() || mount(panel));
    });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = NAMES.indexOf(state.tab);
    const to = { ArrowRight: (at + 1) % NAMES.length, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    update({ tab: NAMES.at(to) });
    document.getElementById(`${state.tab}-tab`)?.focus();
  }
}
