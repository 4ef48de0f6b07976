import { pathCounts } from "./oracle.js";
import { expect, largeMaze, openFloor, SAMPLE_YES, test } from "./playground.js";

const GAP = "SD./.X./...";

test("a YES shows its path, and a NO says and draws why", async ({ app }) => {
  await app.open(`maze=${GAP}&t=7`);
  await app.press("Show a path");
  expect((await app.trail()).join(" ")).toBe("0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1");
  await app.time.fill("5");
  await expect(app.caption).toContainText("but none takes 5");

  await app.open("maze=S.X./..XD&t=4");
  const plain = await app.greys(1, 1);
  await app.press("Show why");
  expect(await app.greys(1, 1)).not.toEqual(plain);
});

test("a T that is no whole number changes nothing", async ({ app }) => {
  await app.open(SAMPLE_YES);
  for (const t of ["-1", "2.5", "4294967296"]) {
    await app.time.clear();
    await app.time.pressSequentially(t);
    await app.time.blur();
    await expect(app.notice).toContainText("whole number");
    await expect(app.time).toHaveValue("5");
  }
  await app.press("One second later");
  await expect(app.notice).toBeHidden();
});

test("the strip marks the times that work, and picks one", async ({ app, page }) => {
  await app.open(`maze=${GAP}&t=3`);
  const working = page.locator("#times .numbers .yes");
  await expect(working).toHaveText(["1", "7"]);
  await working.last().click();
  await expect(app.time).toHaveValue("7");
  await page.keyboard.press("ArrowLeft");
  await expect(app.time).toHaveValue("1");
});

test("the strip spans thousands of times", async ({ app, page }) => {
  await app.open(`maze=${openFloor(64)}&t=126`);
  await expect(async () => {
    await app.press("The longest T known to work");
    expect(await app.time.inputValue()).toBe("4094");
  }).toPass();
  await page.locator("#times .range").click();
  expect(Math.abs(Number(await app.time.inputValue()) - (126 + 4094) / 2)).toBeLessThan(20);
  await expect(app.verdict).toContainText("YES");
});

test("the chart counts the paths for each T", async ({ app, page }) => {
  const counts = [...pathCounts(openFloor(4))].sort(([a], [b]) => a - b);
  await app.open(`maze=${openFloor(4)}&t=6`);
  await app.press("Paths for each T");
  const bars = page.locator(".counts rect");
  await expect(bars).toHaveText(counts.map(([t, paths]) => `T = ${t}: ${paths} paths`));
  await bars.last().click();
  await expect(app.time).toHaveValue("14");
});

test("out of time is UNKNOWN, with an offer to think longer", async ({ app, page }) => {
  // A machine so slow that the budget ends at once.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.input?.seconds <= 10) request.input.seconds = 0;
      postMessage.call(this, request);
    };
  });
  await app.open(`maze=${largeMaze("scatter-64-20a")}&t=2779`);
  await expect(app.verdict).toContainText("UNKNOWN");
  await expect(page.locator("#times .numbers .open").first()).toBeVisible();
  await app.press("Think longer");
  await expect(app.verdict).toContainText("YES", { timeout: 120_000 });
});

for (const [fate, cause] of [
  ["ended", "close()"],
  ["crashed", "self.onmessage = () => { throw new Error() }"],
]) {
  test(`a worker that has ${fate} is replaced`, async ({ app, page }) => {
    await app.open(SAMPLE_YES);
    await expect(app.verdict).toContainText("YES");
    await page.workers()[0].evaluate(`setTimeout(() => { ${cause} })`);
    await app.frames(10);
    const replaced = page.waitForEvent("worker");
    await app.click(2, 2);
    await replaced;
    await expect(app.verdict).toContainText("NO");
  });
}
