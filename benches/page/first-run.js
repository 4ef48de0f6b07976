// The first Run of the built site: what it fetches, and the wait for it then and after a reload.

/** @import { Page } from "@playwright/test" */
/** @import { Open } from "../../scripts/playground.js" */
/** @import { Wait } from "./program.js" */
import { setTimeout } from "node:timers/promises";
import { both, inPage, medianWait, PROGRAMS, spoil } from "./program.js";
import { heading, row } from "./table.js";
import { gzippedSize } from "./weight.js";

const TYPING_SECONDS = 5;
const RELOADS = 3;

/** @param {Open} open */
export async function firstRun(open) {
  const columns = ["Fetched", "With the download, on loopback"];
  const reloaded = [`After a reload and ${TYPING_SECONDS} s of typing`, "After a reload, at once"];
  heading(
    "The first Run of a wrong program: to the verdict, and to the change",
    "Language",
    ...columns,
    ...reloaded,
  );
  for (const [language, , right] of PROGRAMS) {
    // The service worker would fetch the examiner ahead of Run, and hide its weight.
    const page = await open("view=program", { serviceWorkers: "block" });
    await page.getByRole("textbox", { name: "Source code" }).waitFor();
    /** @type {string[]} */
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const wrong = spoil(right);
    const first = await inPage(page, wrong, "wrong-answer");
    row(
      language,
      `${(gzippedSize(fetched) / 1e6).toFixed(1)} MB`,
      both(first),
      both(await medianWait(() => afterReload(page, wrong, TYPING_SECONDS), RELOADS)),
      both(await medianWait(() => afterReload(page, wrong, 0), RELOADS)),
    );
  }
}

/** @type {(page: Page, source: string, seconds: number) => Promise<Wait>} */
async function afterReload(page, source, seconds) {
  await page.reload();
  await page.getByRole("textbox", { name: "Source code" }).waitFor();
  await setTimeout(1000 * seconds);
  return inPage(page, source, "wrong-answer");
}
