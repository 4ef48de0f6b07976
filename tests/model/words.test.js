import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGE_CODES, LANGUAGES, loadWords } from "../../www/js/locales/index.js";

/** The keys at every depth, without the sentences. */
function shape(words) {
  if (typeof words !== "object") return "words";
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shape(value)]));
}

const [first, ...others] = LANGUAGE_CODES;
for (const language of others) {
  test(`${language} has a sentence for each in ${first}`, async () => {
    const topics = Object.keys((await LANGUAGES[first].load()).topics);
    assert.deepEqual(
      shape(await loadWords(language, topics)),
      shape(await loadWords(first, topics)),
    );
  });
}
