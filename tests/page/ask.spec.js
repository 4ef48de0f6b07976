// A teacher's exercises: the `ask` links.

import { pathCounts, searchSteps } from "./oracle.js";
import { blindSolver, expect, OPEN_SIX, openFloor, SAMPLE_YES, test } from "./playground.js";
import { card, choose, expectOutcome, onePath, pickMove, typeCount } from "./quiz.js";

const MAZE = "S.X./..X./...D";
const KINDS = ["answer", "calls", "next", "walk"];
/** Every shortcut of the page, but for the arrows, which walk the dog. */
const KEYS = [..."p.,covrew][+-", "Space", "PageDown", "PageUp", "Backspace", "Escape", "End"];

/** Notes all that the verdict, the counter and the scrubber ever hold, from before the first paint. */
function noteTelltales() {
  window.telltales = new Set();
  new MutationObserver(() => {
    for (const part of document.querySelectorAll("[role=status], .position, [type=range]")) {
      window.telltales.add(`${part.textContent}${part.max ?? ""}`);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Runs in the page. */
function noteVerdict() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) => {
        listener(event);
        window.hasVerdict ||= Boolean(event.data.value?.answer);
      });
    },
  });
}

for (const kind of KINDS) {
  for (const extra of ["tab=race&step=2", "tab=text&embed=1"]) {
    test(`ask=${kind}&${extra} is the same page for a YES as for a NO`, async ({ app, page }) => {
      await page.addInitScript(noteTelltales);
      await page.addInitScript(noteVerdict);
      const seen = [];
      for (const t of [5, 9]) {
        await app.open(`maze=${MAZE}&t=${t}&ask=${kind}&${extra}`);
        await expect(card(app)).toBeVisible();
        // The worker's first reply, which holds the verdict, must have had its chance to show.
        await page.waitForFunction(() => window.hasVerdict);
        for (const key of KEYS) await page.keyboard.press(key);
        await app.verdict.click();
        await app.frames(20);
        const telltales = await page.evaluate(() => [...window.telltales]);
        expect(telltales.join()).not.toMatch(/YES|NO| of /);
        const whole = await page.evaluate(() => document.documentElement.outerHTML);
        seen.push([whole, ...telltales].join("\n").replace(/[59]/g, "T").replaceAll("><", ">\n<"));
      }
      expect(seen[1]).toBe(seen[0]);
    });
  }
}

test("Share makes each kind, and the other views do not hold its maze", async ({ app, page }) => {
  const items = ["YES or NO?", "How many calls?", "What is the next step?", "Walk it"];
  const links = [];
  await app.open(`${SAMPLE_YES}&rules=door&order=rlud&step=3`);
  for (const item of items) links.push(await app.copiedBy("Share", item));
  const keys = links.map((link) => Object.fromEntries(new URLSearchParams(link.split("#")[1])));
  const common = { maze: MAZE, t: "5", rules: "door", order: "rlud" };
  expect(keys).toEqual(
    KINDS.map((ask) => ({ ...common, ask, ...(ask === "next" && { step: "3" }) })),
  );

  const student = await page.context().newPage();
  await student.goto(links[0]);
  await student.getByRole("button", { name: "Playground" }).click();
  await expect(student.getByRole("grid")).toHaveAttribute("aria-rowcount", "6");
  await student.goBack();
  await expect(student.getByRole("status")).toContainText("hidden");
});

test("an embed of an exercise asks, and so does its full page", async ({ app, page }) => {
  await app.open(`${SAMPLE_YES}&ask=answer`);
  await choose(app, "YES");
  await app.press("Step");
  const code = await app.copiedBy("Share", "Copy code to embed");
  await page.setContent(code);
  const embed = page.frameLocator("iframe");
  await expect(embed.getByRole("status")).toContainText("hidden");
  await embed.getByRole("button", { name: "NO", exact: true }).click();
  await expect(embed.getByRole("status")).toContainText("YES");
  await expect(embed.getByRole("link")).toHaveAttribute("href", /ask=answer$/);
});

for (const [t, guess, lead, why] of [
  [5, "YES", "Right.", /path of exactly 5/],
  [5, "NO", "Not quite.", /path of exactly 5/],
  [6, "NO", "Right.", /odd time/],
  [0, "YES", "Not quite.", /5 steps/],
]) {
  test(`answering ${guess} for T = ${t} shows why`, async ({ app }) => {
    await app.open(`maze=${MAZE}&t=${t}&ask=answer`);
    await choose(app, guess);
    await expectOutcome(app, lead);
    await expect(app.verdict).toContainText(pathCounts(MAZE).has(t) ? "YES" : "NO");
    await expect(app.caption).toHaveText(why);
    await app.press("Open in the Playground");
    await expect(app.time).toHaveValue(`${t}`);
    await app.expectMaze(MAZE);
  });
}

test("where the solver gives up, nobody is marked wrong", async ({ app, page }) => {
  await page.addInitScript(blindSolver);
  await app.open(`maze=${openFloor(12)}&t=200&ask=answer`);
  await choose(app, "NO");
  await expectOutcome(app, /^The solver could not settle/);
  await expect(app.verdict).toContainText("UNKNOWN");
});

test("a count is checked, and then shown as a tree", async ({ app, page }) => {
  const { calls } = searchSteps(MAZE, 9, ["distance"], "rdlu").at(-1);
  for (const [guess, outcome] of [
    [calls, `Right. It makes ${calls} calls.`],
    [calls + 1, `Not quite. It makes ${calls} calls, not ${calls + 1}.`],
  ]) {
    await app.open(`maze=${MAZE}&t=9&rules=distance&order=rdlu&ask=calls`);
    for (const noCount of ["", "-1", "2.5"]) await typeCount(app, noCount);
    await expect(app.verdict).toContainText("hidden");
    await typeCount(app, guess);
    await expectOutcome(app, outcome);
    await expect(page.locator(".quiz .node").first()).toBeVisible();
  }
});

test("a long search is counted, and an endless one is said to be so", async ({ app }) => {
  test.slow();
  await app.open(`${OPEN_SIX}&ask=calls`);
  await typeCount(app, 31_811_177);
  await expectOutcome(app, "Right. It makes 31,811,177 calls", 60_000);
  await app.open(`maze=${openFloor(12)}&t=200&ask=calls`);
  await typeCount(app, 12);
  await expectOutcome(app, "Not quite. The search is too long", 60_000);
});

test("the next step is asked for once, and then the one after", async ({ app }) => {
  const steps = searchSteps(MAZE, 9, ["door"], "durl");
  await app.open(`maze=${MAZE}&t=9&rules=door&step=3&ask=next`);
  await expect.poll(() => app.trail()).toEqual(steps[3].trail);
  await app.click(0, 3);
  await expect(app.caption).toContainText("a tile beside the dog");
  await app.press("It returns");
  await expectOutcome(app, /Not quite.*still has a free tile.*goes right/);
  await app.press("Ask about the step after");
  await expect(app.verdict).toContainText("hidden");
  await pickMove(app, steps[4], steps[5]);
  await expectOutcome(app, "Right.");
});

test("a search that ends at once, or has ended, still has a last step to ask", async ({ app }) => {
  for (const keys of ["t=6", "t=0&rules=none&step=99", "t=9&step=Infinity"]) {
    await app.open(`maze=${MAZE}&${keys}&ask=next`);
    await app.press("It returns");
    await expectOutcome(app, "Right.");
    await expect(app.button("Ask about the step after")).toBeHidden();
  }
});

test("a step that the search will never get to is given up", async ({ app }) => {
  test.slow();
  await app.open(`maze=${openFloor(12)}&t=200&step=999999999999999&ask=next`);
  await expectOutcome(app, "too far into the search", 60_000);
  await expect(app.button("Play")).toBeVisible();
});

test("a walk is won by walking it, or by saying rightly that there is none", async ({ app }) => {
  await app.open(`maze=${MAZE}&t=7&ask=walk`);
  for (const cell of onePath(MAZE, 5).slice(1)) await app.click(...cell);
  await expect(app.caption).toContainText(/early|shut/i);
  await expect(app.verdict).toContainText("hidden");
  await app.press("Start again");
  await app.drag(...onePath(MAZE, 7));
  await expectOutcome(app, "Right.");

  for (const t of [7, 9, 0]) {
    await app.open(`maze=${MAZE}&t=${t}&ask=walk`);
    await choose(app, "It cannot be done");
    await expectOutcome(app, pathCounts(MAZE).has(t) ? "Not quite." : "Right.");
  }
});

test("a second link replaces a question that has been answered", async ({ app, page }) => {
  await app.open(`${SAMPLE_YES}&ask=answer`);
  await choose(app, "YES");
  await expectOutcome(app, "Right.");
  await page.goto("/#ask=calls");
  await expect(card(app)).toContainText("How many calls");
  await expect(app.verdict).toContainText("hidden");
  await expect(app.grid).toHaveAttribute("aria-rowcount", "6");
  await expect(card(app)).not.toContainText("Right.");
});
