// Languages, themes, screens, and browsers that withhold something.

import { expect, PHONE, SAMPLE_YES, test } from "./playground.js";

test.describe("in a Chinese browser at night", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("language and theme follow the browser until they are switched", async ({ app, page }) => {
    const root = page.locator("html");
    await app.open(SAMPLE_YES);
    await expect(app.button("播放")).toBeVisible();
    await expect(root).toHaveAttribute("lang", "zh-CN");
    await expect(root).toHaveCSS("color-scheme", "dark");
    await app.press("切换浅色或深色", "English");
    await expect(app.button("Play")).toBeVisible();
    await app.open(SAMPLE_YES);
    await expect(app.button("Play")).toBeVisible();
    await expect(root).toHaveCSS("color-scheme", "light");
    await app.open(`${SAMPLE_YES}&lang=zh`);
    await expect(app.button("播放")).toBeVisible();
  });

  test("every reason for a NO is in Chinese", async ({ app }) => {
    await app.open();
    for (const input of [
      "1 3 2 SXD",
      "1 3 3 S.D",
      "2 3 2 SXD/...",
      "1 3 4 S.D",
      "2 3 4 S.D/X.X",
      "3 3 8 .S./.../.D.",
      "3 3 5 SD./.X./...",
      "3 4 9 S.../.XX./...D",
    ]) {
      await app.paste(input);
      await app.expectMaze(input.split(" ")[3]);
      await expect(app.verdict).toContainText("NO");
      await expect(app.caption).toHaveText(/^[^a-z]+$/i);
    }
  });
});

test("on a laptop nothing scrolls", async ({ app, page }) => {
  for (const lang of ["en", "zh"]) {
    await app.open(`lang=${lang}`);
    await expect(app.verdict).toContainText("YES");
    const scrolls = (parts) =>
      parts.filter((part) => part.scrollHeight > part.clientHeight + 1).map(({ id }) => id);
    expect(await page.locator("html, main, .card, #code").evaluateAll(scrolls)).toEqual([]);
  }
});

test("on a projector the board uses the room", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open();
  expect((await app.grid.boundingBox()).height).toBeGreaterThan(700);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the verdict and Play are on the first screen", async ({ app }) => {
    await app.open();
    for (const part of [app.grid, app.verdict, app.caption, app.button("Play")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test("with storage blocked, the page works", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await app.open(SAMPLE_YES);
  await app.press("Switch between light and dark", "中文", "单步");
  await expect(app.verdict).toContainText("YES");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("if the wasm does not load, the page says so", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("if a part does not load, the page says so and goes on", async ({ app, page }) => {
  await page.route("**/tree.js", (route) => route.abort());
  await app.open(SAMPLE_YES);
  await page.getByRole("tab", { name: "Tree" }).click();
  await expect(app.notice).toContainText("could not be loaded");
  await app.press("Step");
  expect(await app.trail()).toEqual([[0, 0]]);
});

test("if a language does not load, the page says so and keeps its own", async ({ app, page }) => {
  await page.route("**/zh.js", (route) => route.abort());
  await app.open(SAMPLE_YES);
  await app.press("中文");
  await expect(app.notice).toContainText("could not be loaded");
  await page.reload();
  await expect(app.button("Play")).toBeVisible();
});
