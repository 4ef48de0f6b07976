import { plainCalls } from "./oracle.js";
import { expect, OPEN_SIX, openFloor, SAMPLE_YES, test } from "./playground.js";

const MAZE = "S.../.X../...D";

/** All that the page says about the moment. */
const snapshot = async (app) => [
  await app.trail(),
  await app.page.locator("#caption p, .bar > .position, .cuts, .stack, .lit").allInnerTexts(),
];

test("Step makes the calls of the recursive search, in any order", async ({ app, page }) => {
  await app.open(`maze=${MAZE}&t=7&rules=none`);
  await app.press("More pruning rules");
  await page.getByRole("combobox", { name: "Order of directions" }).selectOption("rlud");
  const calls = plainCalls(MAZE, 7, "rlud");
  const seen = [];
  for (let depth = 0; seen.length < calls.length; ) {
    await page.keyboard.press(".");
    const trail = await app.trail();
    if (trail.length > depth) seen.push(trail);
    depth = trail.length;
  }
  expect(seen).toEqual(calls);
  await expect(app.position).toHaveText(`call ${calls.length} of ${calls.length}`);
});

test("Back, the scrubber and a link give the moments that Step gave", async ({ app, page }) => {
  await app.open(`maze=${MAZE}&t=8&rules=distance,door`);
  await expect(page.locator(".totals b")).toHaveText(/^\d+ calls/);
  await expect(app.verdict).toContainText(/YES|NO/);
  const moments = [];
  for (let step = 0; step < 12; step++) {
    moments.push(await snapshot(app));
    await app.press("Step");
  }
  for (const moment of moments.toReversed()) {
    await app.press("Back");
    expect(await snapshot(app)).toEqual(moment);
  }
  await app.scrubber.fill("9");
  expect(await snapshot(app)).toEqual(moments[9]);
  await expect.poll(() => app.link("step")).toBe("9");
  await page.reload();
  await expect.poll(() => snapshot(app)).toEqual(moments[9]);
});

for (const [rule, link, explanation, values] of [
  ["Parity", "maze=S...D/.....&t=7", "7 seconds left, and the door is 4 away as if", /7.*4/],
  ["Distance", "maze=S...D/.....&t=4", "3 seconds left, and the door is at least 5", "5 > 3"],
  ["Door", "maze=S./D.&t=3", "On the door 2 seconds early", "0"],
  ["Room", "maze=S./D.&t=5", "5 seconds left, and only 3 free tiles", "3 - 0 < 5"],
  ["Reach", "maze=SXD/...&t=2", "2 seconds left, and the way round to the door takes 4", "4 > 2"],
  [
    "Colours",
    "maze=.S./.../.D.&t=8",
    "8 seconds left, 4 of them on dark tiles, and only 3",
    "3 < 4",
  ],
]) {
  test(`${rule} counts its cut and explains it`, async ({ app, page }) => {
    await app.open(`${link}&rules=none`);
    await app.press("More pruning rules");
    await page.getByRole("switch", { name: rule }).check();
    await app.jump("Next cut");
    await expect(app.caption).toContainText(`Cut by ${rule}. ${explanation}`);
    await expect(page.locator(".lit .note")).toContainText(`${rule} · 1 cut`);
    await expect(page.locator(".lit .values")).toContainText(values);
  });
}

test("Distance hatches just the tiles that are out of range", async ({ app, page }) => {
  await app.open("maze=S...D/.....&t=2&rules=distance&step=1");
  const hatched = page.getByRole("gridcell", { name: "hatched" });
  const ids = await hatched.evaluateAll((cells) => cells.map(({ id }) => id.slice(5)));
  expect(ids).toEqual(["0-3", "0-4", "1-2", "1-3", "1-4"]);
});

test("Play lingers on the first backtrack and on each rule's first cut", async ({ app, page }) => {
  await app.open();
  const stays = await app.button("Play").evaluate(async (play) => {
    // A clock that gains 50 ms a frame, however slow the machine.
    let now = performance.now();
    performance.now = () => now;
    const stays = [];
    for (play.click(); play.textContent !== "Play"; now += 50) {
      await new Promise(requestAnimationFrame);
      const step = document.querySelector("[type=range]").value;
      stays[step] ??= { lead: document.querySelector("#caption b").textContent.trim(), ms: 0 };
      stays[step].ms += 50;
    }
    return stays.filter(Boolean);
  });
  const long = stays.filter(({ ms }) => ms > 2500).map(({ lead }) => lead);
  expect(long).toEqual(["Backtrack.", "Cut by Distance.", "Cut by Door."]);
  await expect(page.locator(".lit")).toContainText("return true");
});

test("the totals compare these rules with none", async ({ app, page }) => {
  await app.open(`maze=${MAZE}&t=8`);
  const none = plainCalls(MAZE, 8).length;
  await expect(page.locator(".totals")).toHaveText(`1 call with these rules, ${none} with none`);
  await app.open(`maze=${openFloor(12)}&t=141`);
  await expect(page.locator(".totals")).toContainText(/more than \S+ with none/);
  await app.press("More pruning rules", "None");
  await expect(page.locator(".totals")).toContainText(/^More than \S+ calls with no rule/);
});

test("jumps: over a call, to a cell, to the end and back, by button or key", async ({
  app,
  page,
}) => {
  const calls = plainCalls(MAZE, 4);
  await app.open(`maze=${MAZE}&t=4&rules=none&step=2`);
  await app.jump("Finish call");
  expect(await app.trail()).toEqual([[0, 0]]);
  await app.jump("Run to cell");
  await app.click(1, 2);
  expect(await app.trail()).toEqual(
    calls.find((trail) => `${trail[1]} ${trail.at(-1)}` === "0,1 1,2"),
  );
  await app.expectMaze(MAZE);

  await page.keyboard.press("e");
  await expect(app.caption).toContainText(`after ${calls.length} calls`);
  await page.keyboard.press("r");
  await expect(app.position).toContainText("call 0 ");
  await page.keyboard.press("?");
  await expect(page.locator(".keys")).toContainText("finish this call");
});

test("at high speed the board is a heat map with a legend", async ({ app, page }) => {
  await app.open(OPEN_SIX);
  await app.speed("100K");
  await app.press("Play");
  await expect(page.locator(".legend")).toContainText("visits");
  await app.press("Pause", "Step");
  await expect(page.locator(".legend")).toBeHidden();
});

test("a link to a very late step shows its progress, and can be stopped", async ({ app }) => {
  await app.open(`maze=${openFloor(12)}&t=141&rules=none&step=900000000000000`);
  await expect(app.caption).toContainText("of the way there");
  await app.press("Stop");
  await app.jump("Restart");
  await app.press("Step");
  expect(await app.trail()).toEqual([[0, 0]]);
});

test("with reduced motion the dog does not glide", async ({ app, page }) => {
  const framesOfAStep = () =>
    app.button("Step").evaluate(async (step) => {
      // A clock that gains 20 ms a frame, however slow the machine.
      let now = 0;
      performance.now = () => now;
      step.click();
      const frames = new Set();
      for (; now < 400; now += 20) {
        await new Promise(requestAnimationFrame);
        frames.add(document.querySelector("canvas").toDataURL());
      }
      return frames.size;
    });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(`${SAMPLE_YES}&step=1`);
  await expect(app.position).toHaveText("call 1 of 8");
  expect(await framesOfAStep()).toBeGreaterThan(5);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await framesOfAStep()).toBe(1);
});
