// A proved change in the page. tests/examiner/ tries the examiner itself on many programs.

import { C, expect, mutate, test } from "./program.js";

const STALE = mutate(C, "g[a][b] = '.';", "").source;

test("a change is shown on request, applied, and undone in one step", async ({ app, my, page }) => {
  await my.open();
  await expect(page.getByRole("tab", { name: "Finding" })).toBeHidden();
  await my.run(STALE, "wrong-answer", mutate(C, "g[a][b] = 'X'", "").line);
  await expect(page.getByRole("tabpanel", { name: "Finding" })).toContainText("not unmarked");
  await expect(page.locator(".source-mend")).toContainText("g[a][b] = 'X'");
  await expect(page.locator(".source-seen")).toContainText("if ");
  await expect(app.button("Apply the change")).toHaveCount(0);
  await expect(my.finding.locator("ins")).toHaveCount(0);

  await app.press("Show the change");
  await expect(my.finding.locator("ins").first()).toContainText("g[a][b] =");
  await app.press("Apply the change");
  expect(await my.source()).not.toBe(STALE);
  await my.editor.press("ControlOrMeta+z");
  expect(await my.source()).toBe(STALE);

  await page.keyboard.type("#");
  await expect(app.button("Apply the change")).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await app.press("Apply the change");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await my.source()).toBe(STALE);
  await app.press("Apply the change", "Test it again");
  await my.expectFinding("passed");
});
