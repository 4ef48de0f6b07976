// Language and theme. Each follows the browser until it is switched.

import { state, update, watch } from "../store.js";
import { linkKeys } from "./link.js";

const LOCALES = {
  en: () => import("../locales/en.js"),
  zh: () => import("../locales/zh.js"),
};
const darkness = matchMedia("(prefers-color-scheme: dark)");
/** @type {"light" | "dark" | undefined} */
let chosenTheme;

export async function startPreferences() {
  chosenTheme = oneOf(recall("theme"), ["light", "dark"]);
  showTheme();
  darkness.addEventListener("change", showTheme);
  await followLink();
  watch(["words"], ({ words }) => {
    document.documentElement.lang = words.tag;
  });
}

/** A language in the link outranks the one chosen here before. */
export function followLink() {
  const linked = oneOf(linkKeys(location.hash).get("lang"), ["en", "zh"]);
  const chosen = linked ?? state.chosenLanguage;
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.slice(0, 2);
  const fallback = oneOf(recall("lang") ?? preferred, ["en", "zh"]) ?? "en";
  return showLanguage(chosen ?? fallback, chosen);
}

export async function switchLanguage() {
  const language = state.words.language === "en" ? "zh" : "en";
  await showLanguage(language, language);
  remember("lang", language);
}

export function switchTheme() {
  chosenTheme = state.theme === "dark" ? "light" : "dark";
  remember("theme", chosenTheme);
  showTheme();
}

/**
 * @param {"en" | "zh"} language
 * @param {"en" | "zh" | undefined} chosenLanguage
 */
async function showLanguage(language, chosenLanguage) {
  update({ words: (await LOCALES[language]()).words, chosenLanguage });
}

function showTheme() {
  const theme = chosenTheme ?? (darkness.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  update({ theme });
}

/**
 * @template {string} Choice
 * @param {string | null | undefined} value
 * @param {Choice[]} choices
 */
function oneOf(value, choices) {
  return choices.find((choice) => choice === value);
}

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem(`tempter.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  try {
    localStorage.setItem(`tempter.${key}`, value);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}
