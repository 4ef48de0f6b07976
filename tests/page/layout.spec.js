import { expect, PHONE, test } from "./playground.js";

const CONTROLS = "button, a, input, select, textarea, summary, [role=grid], [role=slider]";
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const ROW = "#question :is(button, .lead, .verdict):visible";

/** Opens a link in the page that is there, which spares a load. */
async function follow({ page, grid }, link) {
  await page.goto(`/#${link}`);
  await expect(grid).toBeVisible();
  const keys = new URLSearchParams(link);
  await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${keys.get("lang")}`));
  if (keys.has("t")) await expect(page.locator(".stepper input")).toHaveValue(keys.get("t"));
}

const boxesOf = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

/** As `toBeInViewport` does for one, which takes a frame or two each. */
async function expectAllInView(parts) {
  const cutOff = (all) =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        const cut = entries.filter(({ intersectionRatio }) => intersectionRatio < 0.99);
        resolve(cut.map(({ target }) => target.outerHTML.slice(0, 120)));
      });
      for (const part of all) observer.observe(part);
      if (all.length === 0) resolve(["nothing is there"]);
    });
  await expect.poll(() => parts.evaluateAll(cutOff)).toEqual([]);
}

async function expectStageInView({ page, grid, verdict, caption }) {
  for (const part of [grid, verdict, caption, page.locator(".lit code"), page.locator("#play")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expectAllInView(
    page.locator(":is(header, #question, #transport) button:not(.skip):visible"),
  );
  const boxes = await boxesOf(page.locator(ROW));
  const gaps = boxes.slice(1).map(({ x }, at) => x - boxes[at].right);
  expect(Math.min(...gaps)).toBeGreaterThan(-1);
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ];
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
}

async function expectMenusInView({ page, caption }) {
  for (const opener of await page.locator(".menu > button:visible").all()) {
    await opener.click();
    const sheet = page.locator(".sheet:visible");
    await expect(sheet).toBeInViewport({ ratio: 0.99 });
    expect(overlap(...(await boxesOf(sheet.or(caption))))).toBe(false);
    await page.keyboard.press("Escape");
  }
}

async function expectRowApart({ page }, isOneLine) {
  const boxes = await boxesOf(page.locator(ROW));
  const inner = boxes.map((box) => ({ ...box, x: box.x + 1, width: box.width - 2 }));
  expect(inner.filter((box, at) => inner.slice(0, at).some((it) => overlap(it, box)))).toEqual([]);
  const [row] = await boxesOf(page.locator("#question"));
  expect(Math.max(...inner.map((box) => box.x + box.width))).toBeLessThan(row.right);
  if (isOneLine) expect(row.height).toBeLessThan(1.5 * boxes[0].height);
}

test("the first screen has at most 28 controls, and says what to do", async ({ app, page }) => {
  await app.open();
  await expect(app.verdict).toContainText("YES");
  await expect(app.caption).toContainText(/Click tiles.*Play.*depth-first search/);
  const onScreen = await page
    .locator(`:is(${CONTROLS}):visible`)
    .evaluateAll((all) => all.filter((each) => each.getBoundingClientRect().bottom > 0).length);
  expect(onScreen).toBeLessThanOrEqual(28);
});

for (const [width, height, isTouch] of [
  [320, 568, true],
  [390, 720, true],
  [768, 1024, true],
  [740, 360, true],
  [900, 700, true],
  [1024, 768],
  [1366, 650],
  [1920, 1080],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...(isTouch && PHONE), viewport: { width, height } });

    test("the stage and the lit line show together, and nothing covers anything", async ({
      app,
      page,
    }) => {
      for (const lang of ["en", "zh"]) {
        await follow(app, `lang=${lang}`);
        for (const key of "+-c") await page.keyboard.press(key);
        await expectStageInView(app);
        await expectMenusInView(app);
      }
      for (const link of [
        "t=7&lang=en",
        "t=1001&lang=zh",
        "t=1001&lang=en",
        "t=1000000000&lang=en",
      ]) {
        await follow(app, `maze=S..D&${link}`);
        // Then both Undo and Redo show.
        for (const key of ["+", "Control+z"]) await page.keyboard.press(key);
        await expectRowApart(app, link.startsWith("t=7"));
      }
    });
  });
}

test("on a projector the board uses the room, and Code and Tree show side by side", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("step=9");
  expect((await app.grid.boundingBox()).height).toBeGreaterThan(600);
  for (const part of [".lit", ".node.current"]) await expect(page.locator(part)).toBeInViewport();
  expect((await page.locator(".tree .foot").boundingBox()).height).toBeLessThan(150);
  await app.tab("Race");
  await expect.poll(async () => (await app.grid.boundingBox()).height).toBeGreaterThan(450);
});

test("in the dark the chessboard shows, and walls are darker than any floor", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("maze=S..X/...D&t=4");
  const greys = [];
  for (const column of [2, 1, 3]) {
    const pixels = await app.greys(0, column);
    greys.push(pixels.sort((a, b) => a - b)[pixels.length >> 1]);
  }
  expect(greys[0] - greys[1]).toBeGreaterThan(15);
  expect(greys[1] - greys[2]).toBeGreaterThan(50);
});
