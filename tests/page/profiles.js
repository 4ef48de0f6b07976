// A new browser profile and process cost more than most tests do. So a spare tab keeps both alive,
// and opens a tab for each test, with nothing in `localStorage`.
//
// The option `profile` is one of:
// - "shared", as above.
// - "warm", for tests that press Run. The compilers stay too, and the worker that has started them.
// - "new", for tests that change the profile itself: by its clock, routes, compilers or classes.

import assert from "node:assert/strict";
import { test as base } from "@playwright/test";

/** Runs in every tab. The spare one owns the page's worker, and lends it to the others. */
function shareWorker() {
  let worker;
  window.lendWorker = (...script) => {
    if (!worker) {
      const started = new Worker(...script);
      started.terminate = () => {
        Worker.prototype.terminate.call(started);
        worker = undefined;
      };
      worker = started;
    }
    return worker;
  };
  if (!window.opener) return;
  window.Worker = new Proxy(Worker, {
    construct: (Own, [url, options]) =>
      `${url}`.includes("/program") ? opener.lendWorker(`${url}`, options) : new Own(url, options),
  });
}

/** Their effects would go on into later tests. */
function forbid(owner, methods) {
  for (const name of methods) owner[name] = () => assert.fail(`${name} needs a "new" profile`);
}

async function openProfile(browser, profile) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  if (profile === "warm") await context.addInitScript(shareWorker);
  if (profile !== "new") {
    forbid(context, ["route", "addInitScript", "setOffline"]);
    // `page.clock` is this one.
    forbid(context.clock, ["install", "pauseAt", "setFixedTime", "setSystemTime"]);
  }
  await (await context.newPage()).goto("/manifest.json");
  return context;
}

export const test = base.extend({
  profile: ["shared", { option: true }],
  contexts: [({ browser: _ }, use) => use({}), { scope: "worker" }],

  async context({ browser, contexts, profile, baseURL, hasTouch, locale, deviceScaleFactor }, use) {
    // No tab can change these for itself. Every touch screen here is a phone's too.
    const key = [profile, baseURL, hasTouch, locale, deviceScaleFactor].join();
    if (profile === "new" || !contexts[key]) contexts[key] = await openProfile(browser, profile);
    const context = contexts[key];
    const [spare] = context.pages();
    await spare.evaluate(() => localStorage.clear());
    await use(context);
    context.removeAllListeners("request");
    if (profile === "new") await context.close();
    for (const tab of context.pages()) if (tab !== spare) await tab.close();
  },

  page: async ({ openTab }, use) => use(await openTab()),

  openTab: ({ context, viewport, colorScheme }, use) =>
    use(async () => {
      const [spare] = context.pages();
      const opening = spare.waitForEvent("popup");
      await spare.evaluate(() => void open());
      const tab = await opening;
      await Promise.all([tab.setViewportSize(viewport), tab.emulateMedia({ colorScheme })]);
      return tab;
    }),
});
