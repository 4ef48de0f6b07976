// For tests that press Run but are not about how a compiler arrives, starts or stops.
//
// Starting one costs several times what a Run does. So a spare tab keeps the page's own worker
// alive, and lends it to each test's tab, which it opens. Of what a test has stored, only the
// compilers stay.

import { test as base } from "./program.js";

/** Runs in every tab. */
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

async function openLender(browser) {
  const context = await browser.newContext();
  await context.addInitScript(shareWorker);
  const lender = await context.newPage();
  await lender.goto("/manifest.json");
  return lender;
}

export const test = base.extend({
  // A phone needs a profile of its own, and so a lender.
  lenders: [({ browser: _ }, use) => use({}), { scope: "worker" }],

  async context({ browser, lenders, baseURL, isMobile }, use) {
    lenders[isMobile] ??= await openLender(browser);
    const lender = lenders[isMobile];
    const context = lender.context();
    await use(context);
    for (const tab of context.pages()) if (tab !== lender) await tab.close();
    const devtools = await context.newCDPSession(lender);
    const { origin } = new URL(baseURL);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  },

  page: async ({ openTab }, use) => use(await openTab()),

  openTab: ({ context, viewport }, use) =>
    use(async () => {
      const [lender] = context.pages();
      const opening = lender.waitForEvent("popup");
      await lender.evaluate(() => void open());
      const tab = await opening;
      await tab.setViewportSize(viewport);
      return tab;
    }),
});
