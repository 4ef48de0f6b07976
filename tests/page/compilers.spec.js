// How a compiler arrives, starts and stops.

import { expect, mutate, PYTHON, sourceOf, test } from "./program.js";

test.use({ profile: "new" });

/** With no search, it has no change to prove, which is most of the work of a Run. */
const GUESSER = sourceOf("programs/wrong/no_search.py");
/** Work inside the library spends no fuel, so this would take long to end by itself. */
const ENDLESS = "print(9 ** 9 ** 9)";
const PARTS = "**/compilers/*.bin*";

function requestsOf(page) {
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  return requests;
}

const partsAmong = (requests) => requests.filter((request) => request.url().endsWith(".bin"));

const programWorkers = (page) => page.workers().filter((one) => one.url().includes("program"));

test("the compiler comes on the first Run, stays, and then starts early; the source goes nowhere", async ({
  my,
  page,
}) => {
  const requests = requestsOf(page);
  const starting = () => page.evaluate(() => localStorage.getItem("tempter.starting"));
  await my.open();
  await my.write(GUESSER);
  await expect(my.panel).toContainText(/The first Run downloads \d MB/);
  expect(partsAmong(requests)).toEqual([]);
  expect(programWorkers(page)).toEqual([]);
  await my.run(undefined, "wrong-answer");
  const downloads = partsAmong(requests).length;
  expect(downloads).toBeGreaterThan(0);

  await page.reload();
  await expect.poll(starting, { intervals: [20] }).toBe("pyodide");
  await expect(my.editor).toContainText("spare");
  await expect(my.panel).toContainText("Runs in this browser");
  await expect.poll(starting, { timeout: 150_000 }).toBe(null);
  expect(programWorkers(page)).toHaveLength(1);
  await expect(my.finding).toBeHidden();
  await my.run(undefined, "wrong-answer");

  // A tab that ends in the middle of an early start leaves this behind, and the next one waits.
  await page.addInitScript(() => localStorage.setItem("tempter.starting", "pyodide"));
  await page.reload();
  await expect(my.panel).toContainText("Runs in this browser");
  await my.write(`${GUESSER}# An edit.\n`);
  expect(programWorkers(page)).toEqual([]);
  await my.run(undefined, "wrong-answer");
  expect(await starting()).toBe(null);

  expect(partsAmong(requests)).toHaveLength(downloads);
  const { origin } = new URL(page.url());
  for (const request of requests) {
    expect(request.url()).toMatch(new RegExp(`^(blob:)?${origin}/[^?]*$|^data:`));
    expect(request.method()).toBe("GET");
  }
  expect(page.url()).not.toContain("spare");
});

test("a download can be cancelled, can fail, and can be tried again", async ({
  app,
  my,
  context,
}) => {
  let answer = () => {};
  await context.route(PARTS, (route) => answer(route));
  await my.open();
  await my.write(GUESSER);
  await app.press("Run");
  await expect(my.panel.getByRole("progressbar", { name: /Downloading/ })).toBeVisible();
  await expect(my.caption).toContainText("it will appear here");
  await app.press("Cancel");
  await expect(my.panel).toContainText("Stopped.");

  const failures = [(route) => route.abort(), (route) => route.fulfill({ body: "Please log in" })];
  for (answer of failures) {
    await app.press("Run");
    await expect(my.panel).toContainText("The download failed.");
    await expect(my.finding).toBeHidden();
  }
  answer = (route) => route.continue();
  await app.press("Try again");
  await my.expectFinding("wrong-answer");
});

test("Stop ends a run, with the page alive meanwhile, and so does another source", async ({
  app,
  my,
}) => {
  await my.open("maze=S./.D&t=2");
  await my.write(ENDLESS);
  await app.press("Run");
  await expect(my.panel).toContainText("Trying small mazes", { timeout: 150_000 });
  await app.click(0, 1);
  await app.expectMaze("SX/.D");
  await app.press("Stop");
  await expect(my.panel).toContainText("Stopped.");
  await my.run(GUESSER, "wrong-answer");

  await my.write(ENDLESS);
  await expect(my.finding).toBeHidden();
  await expect(my.question).not.toContainText("yours");
  await app.press("Run");
  await expect(my.panel).toContainText("Trying small mazes");
  await my.write(GUESSER);
  await expect(my.caption).toContainText("Press Run");
  await my.run(undefined, "wrong-answer");
});

test("Stop keeps the verdict, and the program still plays", async ({ app, my, page }) => {
  // Each trial of a change then takes for ever inside the library, where no fuel is spent.
  const trap = 'if eval("TEMPTER_VARIANT"): 9 ** 9 ** 9\n';
  await my.open();
  await my.write(trap + mutate(PYTHON, 'g[a][b] = "."', "pass").source);
  await app.press("Run");
  await expect(my.caption).toContainText("Here it goes wrong.", { timeout: 150_000 });
  await expect(page.getByRole("tabpanel", { name: "Finding" })).toContainText("Wrong answer");
  await expect(my.finding).toHaveCount(0);

  await app.press("Stop");
  await my.expectFinding("wrong-answer");
  await expect(my.finding).toContainText("The verdict stands");
  await expect(app.button("Show the change")).toHaveCount(0);
  await app.paste("2 2 1\nSD\n..");
  await expect(my.question).toContainText("yours: YES", { timeout: 150_000 });
});
