import { expect, openFloor, PHONE, SAMPLE_YES, test } from "./playground.js";

test("draw a maze, set T, get the answer and watch the search", async ({ app }) => {
  await app.open();
  await expect(app.verdict).toContainText("YES");
  await app.maze("4 × 4", "Clear the walls");
  await app.press("More pruning rules", "None");
  await app.expectMaze("S.../..../..../...D");
  for (const row of [0, 1, 2]) await app.click(row, 2);
  await app.expectMaze("S.X./..X./..X./...D");

  await app.time.fill("7");
  await expect(app.verdict).toContainText("NO");
  await app.press("One second later");
  await expect(app.verdict).toContainText("YES");

  await app.speed("30");
  await app.press("Play");
  await expect(app.caption).toContainText("On the door at exactly second 8");
  expect(await app.trail()).toHaveLength(9);
  await expect(app.button("Play")).toBeVisible();
});

test("the opening maze has a dead end, a cut, a backtrack and a success", async ({ app }) => {
  await app.open();
  const leads = [];
  while (leads.at(-1) !== "Out!") {
    await app.press("Step");
    leads.push((await app.caption.locator("b").innerText()).trim());
  }
  expect(leads).toEqual(expect.arrayContaining(["Dead end.", "Cut by Distance.", "Backtrack."]));
  // At the opening speed of four steps a second.
  expect(leads.length / 4).toBeCloseTo(10, -1);
});

test("a drag paints from floor, erases from a wall, and is one undo", async ({ app, page }) => {
  await app.open("maze=S.../..../...D&t=5");
  await app.drag([1, 0], [1, 3]);
  await app.expectMaze("S.../XXXX/...D");
  await app.drag([1, 1], [1, 2], [0, 2]);
  await app.expectMaze("S.../X..X/...D");
  await app.press("Undo");
  await app.expectMaze("S.../XXXX/...D");
  await page.keyboard.press("Control+z");
  await app.expectMaze("S.../..../...D");
  await app.press("Redo", "Redo");
  await app.expectMaze("S.../X..X/...D");
});

test.describe("by a clock of its own", () => {
  test.use({ profile: "new" });

  test("changes of T are one undo only while they come in a burst", async ({ app, page }) => {
    await page.clock.install();
    await app.open("maze=S.D&t=2");
    await app.time.fill("3");
    await page.clock.pauseAt(Date.now() + 600_000);
    await app.time.fill("4");
    await app.time.fill("5");
    await page.clock.resume();
    await app.press("Undo");
    await expect(app.time).toHaveValue("3");
  });
});

test("the dog and the door are dragged, or placed with a tool", async ({ app }) => {
  await app.open(SAMPLE_YES);
  await app.drag([0, 0], [0, 2], [0, 3]);
  await app.expectMaze("..XS/..X./...D");
  await app.maze("Move the door");
  await app.click(1, 0);
  await app.click(2, 0);
  await app.expectMaze("..XS/D.X./X...");
});

test("the keyboard draws, places and steps", async ({ app, page }) => {
  await app.open("maze=S.../..../...D&t=5");
  await app.grid.focus();
  const keys = "ArrowDown Space Shift+ArrowRight ArrowUp s End d Control+ArrowDown Home x";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await app.expectMaze(".S.D/XX../X...");
  const focused = page.locator(`#${await app.grid.getAttribute("aria-activedescendant")}`);
  await expect(focused).toHaveAccessibleName("Row 3, column 1: wall");
});

test("resizing keeps what is drawn, from 1 × 2 to 64 × 64", async ({ app, page }) => {
  const resize = async (side, length) => {
    await page.getByRole("spinbutton", { name: side }).fill(`${length}`);
    await page.keyboard.press("Enter");
  };
  await app.open(SAMPLE_YES);
  await app.press("Maze");
  await resize("Columns", 5);
  await app.expectMaze("S.X../..X../...D.");
  await resize("Rows", 1);
  await resize("Columns", 2);
  await app.expectMaze("SD");
  await resize("Columns", 1);
  await expect(app.notice).toContainText("from 1 × 2 to 64 × 64");
  await app.press("64 × 64");
  await expect.poll(() => app.link("maze")).toMatch(/^S\.X\.{61}\/\.\.X\.{61}\/\.\.\.D/);
});

test("every kind of random maze reaches its door", async ({ app }) => {
  await app.open(`maze=${openFloor(16)}&t=0`);
  await app.press("Every T");
  for (const style of ["Scattered walls", "Corridors", "Rooms"]) {
    const before = await app.link("maze");
    await app.maze(style);
    await expect.poll(() => app.link("maze")).not.toBe(before);
    await app.press("The shortest T that works");
    await expect(app.verdict).toContainText("YES");
  }
});

test("a large board zooms and pans, and clicks still land", async ({ app, page }) => {
  await app.open(`maze=${openFloor(64)}&t=126`);
  const whole = await app.grid.boundingBox();
  await app.press("Zoom in", "Zoom in", "Drag to move the view");
  const zoomed = await app.grid.boundingBox();
  expect(zoomed.width).toBeCloseTo(4 * whole.width, 0);
  await app.drag([32, 32], [32, 35]);
  expect((await app.grid.boundingBox()).x).toBeGreaterThan(zoomed.x);

  await app.press("Drag to move the view");
  await app.click(31, 30);
  await expect.poll(async () => (await app.link("maze")).indexOf("X")).toBe(31 * 65 + 30);
  expect(await page.getByRole("gridcell").count()).toBeLessThan(100);
  await app.press("Show the whole maze");
  expect(await app.grid.boundingBox()).toEqual(whole);
});

test("a locked board is only pointed at, also after a reload", async ({ app, page }) => {
  await app.open(`${SAMPLE_YES}&step=2`);
  await app.maze("Lock the board");
  await page.reload();
  await app.click(1, 1);
  await page.keyboard.press("x");
  await expect(page.locator(".focus")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  expect(await app.trail()).toHaveLength(3);
  await app.expectMaze("S.X./..X./...D");
  await app.maze("Unlock the board");
  await app.click(1, 1);
  await app.expectMaze("S.X./.XX./...D");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap picks the dog up and the next puts it down", async ({ app, page }) => {
    await app.open(SAMPLE_YES);
    await page.touchscreen.tap(...(await app.point(0, 0)));
    await page.touchscreen.tap(...(await app.point(2, 1)));
    await app.expectMaze("..X./..X./.S.D");
  });

  test("a case is chosen with the board in view", async ({ app, page }) => {
    await app.open();
    await (await app.text()).fill("1 2 1 SD\n1 3 2 S.D");
    await page.getByRole("button", { name: "T = 2" }).tap();
    await app.expectMaze("S.D");
    await expect(app.grid).toBeInViewport({ ratio: 1 });
  });

  test("two fingers zoom, and draw nothing", async ({ app }) => {
    await app.open(`maze=${openFloor(32)}&t=62`);
    const { width } = await app.grid.boundingBox();
    const [x, y] = await app.point(16, 16);
    const apart = (gap) => [-gap, gap].map((shift) => [x + shift, y]);
    await app.touch(apart(30), apart(50), apart(90));
    expect((await app.grid.boundingBox()).width).toBeGreaterThan(2 * width);
    await app.expectMaze(openFloor(32));
  });
});
