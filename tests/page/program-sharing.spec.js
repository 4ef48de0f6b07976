// A program's ways out of My program: to a friend and to the judge. And the editor on a phone.

import { deflateRawSync } from "node:zlib";
import { PHONE } from "./playground.js";
import { C, expect, mutate, PYTHON, test } from "./program.js";

const OWN = "// mine\nint main() {}";
const linkWith = (source) => `source=${deflateRawSync(source).toString("base64url")}`;

test("a friend gets the source, the maze and the moment, and keeps their own", async ({
  newTab,
  my,
  app,
  page,
}) => {
  const { source, line } = mutate(C, "k >= t", "k >= t - 1");
  await my.open();
  await my.run(source, "wrong-answer", line);
  expect(await app.copiedBy("Copy report")).toContain(`\`\`\`c\n${source}`);
  await app.maze("The judge's sample 2");
  await expect(my.caption).not.toContainText("Running");
  await app.press("Step", "Step");
  await app.tab("Variables");
  await app.press("Next line");
  const caption = await app.caption.textContent();
  const [maze, position] = [await app.link("maze"), await app.position.textContent()];
  expect(await app.copiedBy("Share", "Copy link")).not.toContain("source");
  await expect(app.notice).toContainText("does not hold your program");
  await app.press("Close", "Share");
  await expect(app.button("Copy code to embed")).toBeHidden();
  const link = await app.copiedBy("Copy link with my program");
  await expect(app.notice).toContainText("holds your source");
  await my.write(OWN);

  const friend = await newTab();
  await page.close();
  await friend.page.goto(link);
  await expect(friend.panel).toContainText("Nothing runs until you press Run");
  await expect.poll(() => friend.app.link("source")).toBe(null);
  await friend.page.reload();
  await expect(friend.editor).toBeVisible();
  await friend.app.expectMaze(maze);
  expect(await friend.source()).toBe(source);
  await expect(friend.page.getByRole("tab", { name: "Finding" })).toBeHidden();

  await friend.run(undefined, "wrong-answer", line);
  await expect(friend.app.caption).toHaveText(caption);
  await expect(friend.app.position).toHaveText(position);
  await friend.app.expectMaze(maze);
  expect(await friend.stored()).toBe(OWN);
  await friend.app.press("Back to my own");
  expect(await friend.source()).toBe(OWN);
});

test("a source too long for a link, and a link that is damaged or too large, are refused", async ({
  my,
  app,
}) => {
  const long = Array.from({ length: 3000 }, (_, at) => `// ${(at ** 3).toString(36)}`).join("\n");
  await my.open();
  await my.write(long);
  await app.press("Share", "Copy link with my program");
  await expect(app.notice).toContainText("too long for a link");
  for (const [link, message] of [
    [linkWith(C).slice(0, -20), "damaged or cut short"],
    [linkWith(" ".repeat(1e7)), "the limit is 100,000 characters"],
  ]) {
    await my.open(link);
    await expect(app.notice).toContainText(message);
    expect(await my.source()).toBe(long);
  }
});

test("a pass leads to the judge, with the source as it was tested", async ({ my, app }) => {
  await my.open();
  await my.run(`\`\`\`python\n${PYTHON}\`\`\``, "passed");
  await expect(app.button("Copy for the judge")).toBeInViewport({ ratio: 1 });
  expect((await app.copiedBy("Copy for the judge")).trim()).toBe(PYTHON.trim());
  await expect(my.finding.getByRole("link")).toHaveText("ZOJ 2110");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("an editor with the focus takes the screen, until Done or Run", async ({
    my,
    app,
    page,
  }) => {
    const editor = page.locator(".cm-editor");
    const heightOf = async () => (await editor.boundingBox()).height;
    await my.open(linkWith(`${C}int f(`));
    await app.button("Run").tap();
    await my.expectFinding("compile-error");
    await editor.tap();
    await expect.poll(heightOf).toBeGreaterThan(580);

    // The keyboard opens.
    await page.setViewportSize({ width: 390, height: 400 });
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("1");
    await expect.poll(heightOf).toBeLessThan(400);
    expect(await heightOf()).toBeGreaterThan(320);
    await expect(page.locator(".cm-line").last()).toBeInViewport();
    await app.button("Open").tap();
    await expect(app.button("Save to a file")).toBeInViewport({ ratio: 1 });
    await app.button("Run").tap();
    await expect(my.editor).not.toBeFocused();
    await page.setViewportSize({ width: 390, height: 664 });
    await my.expectFinding("compile-error");

    await editor.tap();
    await expect(app.grid).toBeHidden();
    await app.button("Done").tap();
    await expect(app.grid).toBeVisible();
  });
});
