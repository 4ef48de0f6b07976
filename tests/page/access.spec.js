import axe from "axe-core";
import { expect, PHONE, SAMPLE_YES, test } from "./playground.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };
/** The laptop at 200%. */
const ZOOMED = { viewport: { width: 683, height: 325 }, deviceScaleFactor: 2 };

/** Opens each tab and each menu, with something in it, and calls `look` there. */
async function tour(app, lang, look) {
  const { page } = app;
  await app.open(`maze=S.../.X../...D&t=9&rules=distance,door&step=6&lang=${lang}`);
  await expect(app.verdict).toContainText(/YES|NO/);
  await app.paste("3 4 9 S.../.X../...D\n1 2 1 SD");
  const more = page.locator(".more");
  if (await more.isVisible()) await more.click();
  await look("the controls");
  await page.locator("#shortcuts").click();
  await look("the shortcuts");
  await page.keyboard.press("Escape");
  if (await more.isVisible()) await more.click();

  for (const tab of ["code", "tree", "race", "text", "check"]) {
    await page.locator(`#${tab}-tab`).click();
    await expect(page.locator(`#${tab} > *`).first()).toBeVisible();
    if (tab === "text") await page.locator("#text textarea").fill("S?D");
    if (tab === "check") {
      await page.locator("#check textarea").last().fill("maybe");
      await expect(page.locator(".result h2")).toBeVisible();
    }
    await look(tab);
  }
  for (const opener of await page.locator(":is(header, main) .dropdown > button").all()) {
    await opener.click();
    await look(await opener.innerText());
    await page.keyboard.press("Escape");
  }
  await page.locator(".examples > button").click();
  await page.locator(".examples .item").last().click();
  await expect(page.locator(".misread")).toBeVisible();
  await look("a lesson");
  await app.open(`${SAMPLE_YES}&embed=1&lang=${lang}`);
  await look("the embedded page");
}

// Any two of screen, theme and language meet at least once.
for (const [name, screen, colorScheme, lang] of [
  ["a laptop", LAPTOP, "light", "en"],
  ["a laptop", LAPTOP, "dark", "zh"],
  ["a phone", PHONE, "light", "zh"],
  ["a phone", PHONE, "dark", "en"],
]) {
  test.describe(`on ${name}, ${colorScheme}, ${lang}`, () => {
    test.use({ ...screen, colorScheme });

    test("axe finds nothing", async ({ app, page }) => {
      await page.addInitScript(axe.source);
      await tour(app, lang, async (place) => {
        const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect.soft(found, place).toEqual([]);
      });
    });
  });
}

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("controls are 44 px", async ({ app, page }) => {
    const controls = page.locator(
      ":is(button, select, summary, a, textarea, label.rule, input:not([role=switch]), [role=slider]):visible",
    );
    const small = (all) =>
      all
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML.slice(0, 120));
    await tour(app, "en", async (place) => {
      expect.soft(await controls.evaluateAll(small), place).toEqual([]);
    });
  });
});

test.describe("at 200%", () => {
  test.use(ZOOMED);

  test("nothing lies beyond the sides of the window", async ({ app, page }) => {
    const outside = (all) =>
      all
        .filter((part) => part.getBoundingClientRect().right > innerWidth + 1)
        .map((part) => part.outerHTML.slice(0, 120));
    await tour(app, "en", async (place) => {
      const parts = page.locator(":is(button, select, .card, .panel, p):visible");
      expect.soft(await parts.evaluateAll(outside), place).toEqual([]);
    });
  });
});

test("Tab reaches every control, and the focus shows", async ({ app, page }) => {
  await app.open(SAMPLE_YES);
  await expect(app.verdict).toContainText("YES");
  const stops = page.locator(":is(button, select, input, [tabindex]):not([tabindex='-1']):visible");
  for (const stop of await stops.all()) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
    const ring = (await stop.getAttribute("role")) === "grid" ? stop.locator(".focus") : stop;
    await expect(ring).toHaveCSS("outline-style", "solid");
  }
  await page.getByRole("tab", { name: "Code" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Check my program", selected: true })).toBeFocused();
});

test("a screen reader edits the board, and hears steps but not a run", async ({ app, page }) => {
  await app.open(SAMPLE_YES);
  await page.getByRole("gridcell", { name: "Row 2, column 1: floor" }).dispatchEvent("click");
  await expect(page.getByRole("gridcell", { name: "Row 2, column 1: wall" })).toBeAttached();
  await app.press("Step");
  await expect(app.caption).toHaveAttribute("aria-live", "polite");
  await app.speed("1 step/s");
  await app.press("Play");
  await expect(app.caption).toHaveAttribute("aria-live", "off");
});
