// Choosing a set of rules: for the search on the board, or for its rival in a race.

/** @import { Rule } from "../../pkg/tempter.js" */
import { readRules, ruleNames } from "../../pkg/tempter.js";
import { h } from "../dom.js";
import { state, update, watch } from "../store.js";
import { button, pressable } from "./controls.js";

/** @typedef {"rules" | "rival"} Whose */

const PRESETS = /** @type {const} */ (["none", "classic", "all"]);

/** @param {Whose} whose */
export function presetButtons(whose) {
  return PRESETS.map((preset) => {
    const rules = readRules(preset);
    const choose = button(
      (words) => words.presets[preset],
      () => update({ [whose]: rules }),
    );
    return pressable(choose, [whose], () => `${state[whose]}` === `${rules}`);
  });
}

/**
 * @param {Whose} whose
 * @param {Rule} rule
 */
export function ruleSwitch(whose, rule) {
  /** @param {Rule} each */
  const isOn = (each) => (each === rule ? input.checked : state[whose].includes(each));
  const onchange = () => update({ [whose]: ruleNames().filter(isOn) });
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", role: "switch", onchange });
  watch([whose], () => {
    input.checked = state[whose].includes(rule);
  });
  return input;
}
