import { plainCalls } from "./oracle.js";
import { expect, OPEN_SIX, openFloor, test } from "./playground.js";

const MAZE = "S.../.X../...D";

test("Code shows the rules that are on, and the stack", async ({ app, page }) => {
  await app.open(`maze=${MAZE}&t=7&rules=door&step=3`);
  const panel = await app.tab("Code");
  await expect(panel.locator("li")).toContainText([
    "dfs((3,1), 2)",
    "dfs((2,1), 1)",
    "dfs((1,1), 0)",
  ]);
  await expect(panel.getByRole("img").last()).toHaveAccessibleName(
    "down: being tried, up: not taken, right: to try, left: not taken",
  );
  await expect(panel.locator("code")).not.toContainText("oddDetour");
  await page.getByRole("switch", { name: "Parity" }).check();
  await expect(panel.locator("code")).toContainText("oddDetour");
  expect(await app.copiedBy("Copy as a full program")).toMatch(/bool oddDetour.*int main/s);
});

test("Tree has a node for each call, which leads to its moment", async ({ app, page }) => {
  const calls = plainCalls(MAZE, 7);
  await app.open(`maze=${MAZE}&t=7&rules=none&step=9999`);
  const nodes = (await app.tab("Tree")).getByRole("button");
  await expect(nodes).toHaveCount(calls.length);
  await nodes.nth(8).click();
  expect(await app.trail()).toEqual(calls[8]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  expect(await app.trail()).toEqual(calls[7]);
});

test("Tree marks cuts and the winning branch", async ({ app }) => {
  await app.open("maze=S./D.&t=3&rules=door&step=9999");
  const panel = await app.tab("Tree");
  await expect(
    panel.getByRole("button", { name: "(2, 1) at second 1: cut by Door" }),
  ).toBeVisible();
  await expect(panel.getByRole("button", { name: "on the path" })).toHaveCount(4);
});

test("Tree folds millions of calls, and loses none", async ({ app }) => {
  await app.open(`${OPEN_SIX}&step=5000000`);
  const nodes = (await app.tab("Tree")).locator(".node title");
  await expect(app.button("Play")).toBeVisible();
  const sizes = (await nodes.allTextContents()).map(
    (label) => /after (\S+)/.exec(label)?.[1] ?? "1",
  );
  const total = sizes.reduce((sum, size) => sum + Number(size.replaceAll(",", "")), 0);
  expect(sizes.length).toBeLessThan(200);
  await expect(app.position).toContainText(`call ${total.toLocaleString("en")} `);
});

test("Race runs two sets of rules on one clock", async ({ app, page }) => {
  const calls = plainCalls(MAZE, 8);
  const firstEarly =
    calls.findIndex((trail) => trail.length <= 8 && `${trail.at(-1)}` === "2,3") + 1;
  await app.open(`maze=${MAZE}&t=8&rules=door`);
  const panel = await app.tab("Race");
  await expect(panel.getByRole("row")).toHaveCount(7);
  await expect(panel.getByRole("row").first()).toHaveText(`No rules${calls.length}`);

  await app.press("First difference");
  await expect(panel).toContainText(`At call ${firstEarly}, A cuts by Door`);
  await expect(page.locator(".standing b")).toHaveText(Array(2).fill(`${firstEarly} calls`));
  await app.press("Jump to the end");
  await expect(page.locator(".standing b").last()).toHaveText(`${calls.length} calls · done`);

  await panel.getByRole("switch", { name: "Door" }).check();
  await app.press("First difference");
  await expect(panel).toContainText("the very same calls");
  await app.tab("Code");
  await expect(page.locator("canvas:visible")).toHaveCount(1);
});

test("a link holds a race, and the caption follows the side that still runs", async ({
  app,
  page,
}) => {
  await app.open(`maze=${MAZE}&t=8&tab=race&rival=door&step=7`);
  await expect(page.locator(".standing span")).toHaveText(["A · Parity", "B · Door"]);
  await expect(app.caption).toContainText("B · Second 6");
  await expect(page).toHaveURL(/step=7&tab=race&rival=door$/);
});

test("a race that is stopped claims nothing", async ({ app }) => {
  await app.open(`maze=${openFloor(12)}&t=141&rules=none&tab=race&rival=room`);
  await app.press("First difference", "Stop");
  await expect(app.page.locator(".difference")).toContainText("Both run on one clock");
});
