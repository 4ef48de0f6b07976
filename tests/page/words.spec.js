import { expect, test } from "./playground.js";

/** The keys at every depth, without the sentences. */
function shape(words) {
  if (typeof words !== "object") return "words";
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shape(value)]));
}

for (const part of ["", "-lessons", "-check"]) {
  test(`zh${part}.js has a sentence for each in en${part}.js`, async () => {
    const load = (language) => import(`../../www/js/locales/${language}${part}.js`);
    expect(shape((await load("zh")).words)).toEqual(shape((await load("en")).words));
  });
}
