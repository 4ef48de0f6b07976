import { pathCounts } from "./oracle.js";
import { expect, test } from "./playground.js";

const number = (text) => Number(text.replace(/\D/g, ""));

test("each rule's lesson quotes the page's own totals, and they differ greatly", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Examples", "3. Parity");
  const [lesson, total] = [page.locator("#lesson"), page.locator(".totals b")];
  for (const rule of ["Parity", "Distance", "Door", "Room", "Reach", "Colours"]) {
    await expect(lesson).toContainText(new RegExp(rule, "i"));
    const [, without, withIt] = /makes (.+?) without the rule, and (.+?) with it/.exec(
      await lesson.innerText(),
    );
    expect(number(without)).toBeGreaterThan(30 * number(withIt));
    await app.press("Run without it");
    await expect(total).toHaveText(without);
    await app.press("Show its first cut");
    await expect(app.caption).toContainText(`Cut by ${rule}.`);
    await expect(total).toHaveText(withIt);
    await app.press("Next lesson");
  }
});

test("the lessons on gaps are true", async ({ app, page }) => {
  for (const name of ["1. Exactly T, not within T", "9. Every test passes, and yet…"]) {
    await app.open("maze=SD&t=1");
    await app.press("Examples", name);
    await expect(app.verdict).toContainText("NO");
    await expect.poll(() => app.link("maze")).not.toBe("SD");
    const working = [...pathCounts(await app.link("maze")).keys()].sort();
    await expect(page.locator("#lesson")).toContainText(`only T = ${working.join(" and ")} work`);
  }
});

test("the lesson on getchar shifts the maze on the board", async ({ app, page }) => {
  await app.open();
  await app.press("Examples", "10. The line break as a cell");
  await expect(page.locator(".misread pre").last()).toHaveText("↵S.X\n.↵..\nX.↵.");
  await app.click(0, 1);
  await expect(page.locator(".misread pre").last()).toHaveText("↵SXX\n.↵..\nX.↵.");
});

test("the judge's samples give NO, then YES", async ({ app, page }) => {
  await app.open();
  await app.press("Examples", "The judge's sample 1");
  await expect(app.verdict).toContainText("NO");
  await app.press("Examples", "The judge's sample 2");
  await expect(app.verdict).toContainText("YES");
  await page.getByRole("button", { name: "The story" }).click();
  await expect(page.getByRole("article")).toContainText("HDU 1010");
});

test("walking: a wrong turn is found out, taken back, and hints lead home", async ({
  app,
  page,
}) => {
  await app.open("maze=S../.../..D&t=8");
  await app.press("Walk it");
  await page.keyboard.press("ArrowRight");
  await app.click(1, 1);
  await app.press("Still possible?");
  await expect(app.caption).toContainText("Not from here");
  await app.press("Take back", "Still possible?");
  await expect(app.caption).toContainText("can still be reached");

  for (let second = 1; second < 8; second++) {
    await app.press("Hint");
    await expect(app.caption).toContainText(/Go \w+/);
    const [, initial, rest] = /Go (\w)(\w+)/.exec(await app.caption.innerText());
    await app.grid.press(`Arrow${initial.toUpperCase()}${rest}`);
  }
  await expect(app.caption).toContainText("Well walked");
  await app.expectMaze("S../.../..D");
});
