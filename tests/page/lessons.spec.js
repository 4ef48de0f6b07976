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

test("a walk outlives its buttons, and Back and Undo take a step back", async ({ app, page }) => {
  await app.open("maze=S../.../..D&t=8");
  await app.press("Walk it", "Hint");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  expect(await app.trail()).toHaveLength(4);
  await app.press("Back");
  await page.keyboard.press("Control+z");
  expect((await app.trail()).join(" ")).toBe("0,0 0,1");
});

test("a lesson says when its maze has been changed, and restores it", async ({ app, page }) => {
  await app.open();
  await app.press("Examples", "1. Exactly T, not within T");
  await expect(app.button("Restore")).toBeHidden();
  await app.press("Remove the walls");
  await app.expectMaze("S.D./..../....");
  await page.reload();
  await expect(app.verdict).toContainText("YES");
  await app.press("Restore");
  await expect(app.verdict).toContainText("NO");
  await app.press("Close");
  await expect(app.button("Examples")).toBeFocused();
});

test("a lesson says when its rule never cuts, whatever else does", async ({ app }) => {
  await app.open("maze=S..../...../...../...../....D&t=26&rules=distance,door&lesson=parity");
  await app.press("Show its first cut");
  await expect(app.caption).toContainText("No way");
  await app.time.fill("8");
  await app.press("Show its first cut");
  await expect(app.notice).toContainText("Parity never cuts here");
});

test("the browser's Back returns from an example", async ({ app, page }) => {
  await app.open("maze=S.D&t=2");
  await app.press("Examples", "The judge's sample 2");
  await app.expectMaze("S.X./..X./...D");
  await page.goBack();
  await expect(app.time).toHaveValue("2");
});
