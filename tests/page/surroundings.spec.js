// Languages, themes, and browsers that withhold something.

import { expect, SAMPLE_YES, test, UNBUNDLED } from "./playground.js";

test.describe("in a Chinese browser at night", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("language and theme follow the browser until they are switched", async ({ app, page }) => {
    const root = page.locator("html");
    await app.open(SAMPLE_YES);
    await expect(app.button("播放")).toBeVisible();
    await expect(root).toHaveAttribute("lang", "zh-CN");
    await expect(root).toHaveCSS("color-scheme", "dark");
    await app.press("更多", "浅色或深色", "EN");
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

test("with storage blocked, the page works", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await app.open(SAMPLE_YES);
  await app.press("More", "Light or dark", "中文", "单步");
  await expect(app.verdict).toContainText("YES");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("by a clock of its own", () => {
  test.use({ profile: "new" });

  test("the address changes fewer than 100 times in 30 s, and a refusal stops nothing", async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await app.open("maze=S.../..../...D&t=10&rules=none");
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.evaluate(() => {
      const replace = history.replaceState.bind(history);
      window.changes = 0;
      history.replaceState = (...rest) => {
        if (window.changes++ === 50) throw new DOMException("", "SecurityError");
        replace(...rest);
      };
      const steps = setInterval(
        () => dispatchEvent(new KeyboardEvent("keydown", { key: "." })),
        100,
      );
      setTimeout(() => clearInterval(steps), 30_050);
    });
    await page.clock.runFor(30_000);
    expect(await page.evaluate("changes")).toBeLessThan(100);
    await page.clock.runFor(7000);
    expect(await app.link("step")).toBe("300");
  });
});

test("the checker is asked for until it has come, and then no more", async ({ app, page }) => {
  let requests = 0;
  await page.route("**/checker_bg.wasm", (route) =>
    requests++ === 0 ? route.abort() : route.continue(),
  );
  await app.open("ask=answer&maze=SD&t=1");
  await expect(app.notice).toContainText("could not be loaded");
  await page.goto("/#tab=check");
  await expect(page.locator("#program")).toContainText("Paste what it printed");
  await app.press("Learn");
  await expect(app.button("Practice")).toBeVisible();
  expect(requests).toBe(2);
});

test("views that wait for the checker share one request, and each tries again", async ({
  app,
  page,
}) => {
  const requests = [];
  await page.route("**/checker_bg.wasm", (route) => requests.push(route));
  await page.goto("/#tab=check");
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].abort();
  await expect(app.notice).toContainText("could not be loaded");
  await app.press("Learn");
  await expect.poll(() => requests.length).toBe(2);
  await page.goto("/#tab=check");
  await requests[1].continue();
  await expect(page.locator("#program")).toContainText("Paste what it printed");
  expect(requests).toHaveLength(2);
});

test("a link that is opened in the same tab brings its own language", async ({ app, page }) => {
  await app.open("lang=zh");
  // Long enough for the next change to be written to the address at once.
  await page.waitForTimeout(1000);
  const words = [];
  await page.route("**/*.js", (route) => words.push(route), { times: 1 });
  await page.goto("/#maze=SD&t=1&lang=en");
  await expect.poll(() => words.length).toBe(1);
  await expect(app.time).toHaveValue("1");
  expect(await app.link("lang")).toBe("en");
  await words[0].continue();
  await expect(app.button("Play")).toBeVisible();
  expect(await app.link("lang")).toBe("en");
});

test.describe(() => {
  test.use(UNBUNDLED);

  for (const [part, spoil] of Object.entries({
    "the wasm": (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
    "a module": (page) => page.route("**/board.js", (route) => route.abort()),
    "the syntax": (page) =>
      page.route("**/board.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "?" }),
      ),
    "the first painting": (page) =>
      page.addInitScript(() => delete CanvasRenderingContext2D.prototype.arcTo),
  })) {
    test(`if ${part} fails, the page says so`, async ({ page }) => {
      await spoil(page);
      await page.goto("/");
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
    });
  }

  test("if a part does not load, the page says so and goes on", async ({ app, page }) => {
    await page.route("**/tree.js", (route) => route.abort());
    await app.open(SAMPLE_YES);
    await page.getByRole("tab", { name: "Tree" }).click();
    await expect(app.notice).toContainText("could not be loaded");
    await app.press("Step");
    expect(await app.trail()).toEqual([[0, 0]]);
  });

  test("if a language does not load, the page says so and keeps its own", async ({ app, page }) => {
    await page.route("**/zh/page.js", (route) => route.abort());
    await app.open(SAMPLE_YES);
    await app.press("中文");
    await expect(app.notice).toContainText("could not be loaded");
    await page.reload();
    await expect(app.button("Play")).toBeVisible();
    await page.evaluate(() => location.assign("#maze=SD&t=1&lang=zh"));
    await expect(app.notice).toContainText("could not be loaded");
    await expect.poll(() => app.link("lang")).toBe(null);
  });
});
