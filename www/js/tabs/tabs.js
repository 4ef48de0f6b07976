// The card of tabs. Each is mounted when it is first opened, and all but Code are fetched then.

import { readRules } from "../../pkg/tempter.js";
import { byId, h } from "../dom.js";
import { state, TABS, update, watch } from "../store.js";
import { button } from "../ui/controls.js";
import { whenLoaded } from "../ui/notice.js";
import * as code from "./code.js";

const MODULES = {
  code: async () => code,
  tree: () => import("./tree.js"),
  race: () => import("./race.js"),
  text: () => import("./text.js"),
  check: () => import("./check.js"),
};

/** @param {HTMLElement} root */
export function mountTabs(root) {
  const list = h("div", { role: "tablist", onkeydown });
  root.append(list);
  for (const name of TABS) {
    const tab = button(
      (words) => words.tabs[name],
      () => choose(name),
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
      if (isOpen) whenLoaded(MODULES[name](), ({ mount }) => panel.hasChildNodes() || mount(panel));
    });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [at, last] = [TABS.indexOf(state.tab), TABS.length - 1];
    const [before, after] = [at > 0 ? at - 1 : last, at < last ? at + 1 : 0];
    const to = { ArrowLeft: before, ArrowRight: after, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(TABS[to]);
    byId(`${state.tab}-tab`).focus();
  }
}

/** @param {typeof TABS[number]} tab */
function choose(tab) {
  const { rules, rival } = state;
  // A race between equal rules would show nothing.
  const isTie = tab === "race" && state.tab !== tab && `${rules}` === `${rival}`;
  update({ tab, rival: isTie ? readRules(rules.length > 0 ? "none" : "classic") : rival });
}
