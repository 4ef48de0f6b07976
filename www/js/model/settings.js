// Choices that hold in every view.

/** @import { Language, Topic } from "../locales/index.js" */
/** @import { State } from "./state.js" */
import { loadWords } from "../locales/index.js";
import { session } from "../storage.js";
import { state, update } from "./store.js";

/** @type {Set<Topic>} */
const topics = new Set();
/** @type {Language} */
let language;
/** @type {Language | undefined} The choice to go back to if a language does not load. */
let loadedChoice;

/**
 * @param {Language} shown
 * @param {Language | undefined} chosenLanguage
 */
export async function speak(shown, chosenLanguage) {
  language = shown;
  // At once, or the address would name the old language for as long as the words take to come.
  update({ chosenLanguage });
  try {
    await refreshWords();
    loadedChoice = state.chosenLanguage;
  } catch (error) {
    if (language === shown) {
      language = state.words?.language;
      update({ chosenLanguage: loadedChoice });
    }
    throw error;
  }
}

/** @param {Topic[]} wanted They are then in `state.words`, in every later language too. */
export function needWords(...wanted) {
  for (const topic of wanted) topics.add(topic);
  return refreshWords();
}

/** @returns {Promise<void>} */
async function refreshWords() {
  const [asked, count] = [language, topics.size];
  const words = await loadWords(asked, [...topics]);
  if (asked !== language || count !== topics.size) return refreshWords();
  update({ words });
}

/** @param {State["theme"]} theme */
export function setTheme(theme) {
  update({ theme });
}

/** @param {State["code"]} code */
export function setCode(code) {
  update({ code });
}

/** @param {boolean} locked */
export function setLocked(locked) {
  session.remember("locked", locked ? "1" : undefined);
  update({ locked });
}

/** @param {boolean} everyT */
export function showEveryT(everyT) {
  update({ everyT });
}
