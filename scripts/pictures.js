// Makes the pictures in docs/pictures/ from the page itself: `make pictures`.

/** @import { Page } from "@playwright/test" */
import { withPlayground } from "./playground.js";

const FOLDER = "docs/pictures";
/** For each rule, a maze whose first cut shows it well. */
const CUTS = {
  parity: "maze=S..../...../...../....D&t=10",
  distance: "maze=S..../...../...../....D&t=7",
  door: "maze=S..../...../..D../.....&t=12",
  room: "maze=S.X../..X../X..X./...XD&t=15",
  reach: "maze=.S.../...../D..../.....&t=11",
  colours: "maze=.S.../...../...D.&t=14",
};

await withPlayground("www", async (open) => {
  const page = await open("");
  await press(page, "Share");
  const download = page.waitForEvent("download");
  await press(page, "Save the search as GIF");
  await (await download).saveAs(`${FOLDER}/search.gif`);

  for (const lang of ["en", "zh"]) {
    const page = await open(`lang=${lang}`, { reducedMotion: "reduce" });
    await page.locator(".verdict.yes").waitFor();
    await page.keyboard.press("c");
    await page.screenshot({ path: `${FOLDER}/page-${lang}.png` });
  }

  for (const [rule, link] of Object.entries(CUTS)) {
    const screen = {
      viewport: { width: 380, height: 500 },
      reducedMotion: /** @type {const} */ ("reduce"),
    };
    const page = await open(`${link}&rules=${rule}&embed=1`, screen);
    await page.locator(".verdict:is(.yes, .no)").waitFor();
    await page.keyboard.press("c");
    await page.locator("main").screenshot({ path: `${FOLDER}/${rule}.png` });
  }
});

/**
 * @param {Page} page
 * @param {string} name
 */
function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}
