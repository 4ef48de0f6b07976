// Random actions, among them Stop, reloads, pastes and changes of view in the middle of anything.
// After each, every figure on the page must be true, and the link must open to the same state.
// For a long run: MONKEY_ACTIONS=5000 MONKEY_SEED=2 npx playwright test monkey

import { pathCounts, searchSteps, works } from "./oracle.js";
import { expect, test } from "./playground.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
/** Up to this many cells the oracle is quick. */
const SMALL = 24;
const KEYS = [
  ..."sdxcovrew.,[]+-p ",
  "ArrowUp",
  "ArrowRight",
  "Escape",
  "PageDown",
  "Control+z",
  "Control+y",
];
const SCRAPS = [..."SDX.#/ \n09…。%&=-)", "0 0 0", "<br>", "\ud83d\udc36", "&t=", "&step=", "256"];
/** Not those that save, open, share or run a program, nor the one that changes the language. */
const CONTROLS = `:is(button, .node, [role=switch]):not(${[
  ".language",
  ".share *",
  "#text > .row > :not(.link)",
  ".tree .foot button",
  "#program *",
].join()}):visible`;

let seed = Number(process.env.MONKEY_SEED ?? 1);
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return Math.floor((seed / 2147483647) * limit);
}
const pick = (choices) => choices[below(choices.length)];

function randomMaze() {
  const [rows, columns] = [1 + below(4), 2 + below(5)];
  const cells = Array.from({ length: rows * columns - 2 }, () => pick("...X"));
  for (const piece of "SD") cells.splice(below(cells.length + 1), 0, piece);
  const maze = cells
    .join("")
    .match(new RegExp(`.{${columns}}`, "g"))
    .join("/");
  return { rows, columns, maze };
}

function randomCase() {
  const { rows, columns, maze } = randomMaze();
  return `${rows} ${columns} ${below(16)}\n${maze}\n`;
}

function randomLink() {
  const [rules, tab] = [pick(["all", "none", "door,room"]), pick(["code", "tree", "race", "text"])];
  return `maze=${randomMaze().maze}&t=${below(16)}&rules=${rules}&step=${below(40)}&tab=${tab}`;
}

function spoilt(text) {
  const characters = [...text];
  characters.splice(below(text.length), below(3), pick(SCRAPS));
  return characters.join("");
}

async function anyCell({ grid }) {
  const counts = ["row", "col"].map((side) => grid.getAttribute(`aria-${side}count`));
  return (await Promise.all(counts)).map((count) => below(Number(count)));
}

function clickAny({ page }, selector) {
  return page
    .locator(selector)
    .evaluateAll(
      (all, share) =>
        all[Math.floor(share * all.length)]?.dispatchEvent(
          new MouseEvent("click", { bubbles: true }),
        ),
      below(1000) / 1000,
    );
}

const MOVES = [
  async (app) => app.click(...(await anyCell(app))),
  async (app) => app.drag(await anyCell(app), await anyCell(app)),
  (app) => app.paste(pick([randomCase(), randomCase() + randomCase(), spoilt(randomCase())])),
  (app) =>
    app.page.evaluate(
      (link) => location.assign(`#${link}`),
      pick([randomLink(), spoilt(randomLink())]),
    ),
  (app) => app.page.reload().then(() => app.grid.waitFor()),
  (app) => clickAny(app, "nav button"),
  (app) => clickAny(app, "nav button:first-child"),
  (app) => clickAny(app, ".sheet .item:not(.share *, .about *, .card[hidden] *)"),
  (app) => clickAny(app, "#play:visible, #caption button:visible"),
  (app) =>
    app.page.locator(".stepper input").evaluate((input, t) => {
      if (!input.offsetParent) return;
      input.value = t;
      input.dispatchEvent(new Event("input"));
    }, below(20)),
  (app) =>
    app.page.locator("[type=range]:visible").evaluateAll(([input], share) => {
      if (!input) return;
      input.value = Math.floor(share * input.max);
      input.dispatchEvent(new Event("input"));
    }, below(100) / 100),
  (app) => app.page.setViewportSize({ width: pick([390, 800, 1366]), height: pick([650, 900]) }),
  ...Array(3).fill((app) => app.page.keyboard.press(pick(KEYS))),
  ...Array(5).fill((app) => clickAny(app, CONTROLS)),
];

/** Runs in the page, so that all of it is from one instant. */
function readPage() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((part) => part.getClientRects().length > 0);
  const texts = (selector) => shown(selector).map((part) => part.textContent);
  const offers = texts("#caption button");
  const isResting = texts("#play")[0] === "Play" && !offers.includes("Hide");
  return {
    link: Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
    view: all("nav [aria-current=page]")[0]?.textContent,
    cells: all("[role=gridcell]").map(({ id, ariaLabel }) => [
      ...id.split("-").slice(1).map(Number),
      ariaLabel,
    ]),
    typed: all(".stepper input")[0].value,
    verdict: all("#question [role=status]")[0].textContent,
    position: isResting ? all(".bar > .position")[0].textContent : undefined,
    cuts: shown(".note .cuts").map((cuts) => cuts.parentElement.firstChild.data + cuts.textContent),
    switches: all(".listing [role=switch]:checked").map((input) => input.ariaLabel.toLowerCase()),
    totals: texts(".totals")[0],
    standings: texts(".standing b"),
    paths: texts(".counts b")[0],
    input: shown("#text textarea[aria-invalid=false]")[0]?.value,
    answers: texts(".cases li b"),
  };
}

const PRESETS = { none: "", classic: "parity", all: "parity,distance,door,room,reach,colours" };
const rulesOf = (names) => (PRESETS[names] ?? names).split(",").filter(Boolean);
const numbersIn = (text) => text.replaceAll(",", "").match(/\d+/g).map(Number);

/** What the page shows is what the link says, by the oracle. So the link opens to it. */
function expectTruth({ link, view, cells, typed, verdict, position, ...panel }) {
  expect(link.view).toBe({ Learn: "learn", "My program": "program" }[view]);
  // A lesson brings its own maze.
  if (view === "Learn") return;
  const { maze, order = "durl", step = 0 } = link;
  const [rows, t, rules] = [maze.split("/"), Number(link.t), rulesOf(link.rules ?? "classic")];
  const tiles = { ".": "floor", X: "wall", S: "start", D: "door" };
  expect(
    cells.filter(([row, column, label]) => !label.includes(`: ${tiles[rows[row]?.[column]]}`)),
  ).toEqual([]);
  expect(typed).toBe(link.t);
  if (rows.length * rows[0].length > SMALL || view !== "Playground") return;

  expect(verdict).toContain(works(maze, t) ? "YES" : "NO");
  const sides = [rules, ...(link.tab === "race" ? [rulesOf(link.rival)] : [])].map((side) =>
    searchSteps(maze, t, side, order),
  );
  const moments = sides.map((steps) => steps[Math.min(step, steps.length - 1)]);
  if (position) {
    const side = Number(position.startsWith("B"));
    expect(numbersIn(position)).toEqual([moments[side].calls, sides[side].at(-1).calls]);
    const trail = [];
    for (const [row, column, label] of cells)
      trail[/second (\d+)/.exec(label)?.[1] ?? "none"] = [row, column];
    expect([...trail]).toEqual(moments[0].trail);
    for (const cuts of panel.cuts.filter((text) => /\d+ cuts?$/.test(text))) {
      expect(numbersIn(cuts)).toEqual([moments[0].cuts[/\w+/.exec(cuts)[0].toLowerCase()] ?? 0]);
    }
    if (link.tab === "race")
      expect(panel.standings.flatMap(numbersIn)).toEqual(moments.map(({ calls }) => calls));
  }
  if (panel.totals) {
    expect(panel.switches).toEqual(rules);
    const compared = rules.length > 0 ? [rules, []] : [[]];
    expect(numbersIn(panel.totals)).toEqual(
      compared.map((each) => searchSteps(maze, t, each, order).at(-1).calls),
    );
  }
  if (panel.paths) expect(numbersIn(panel.paths)).toEqual([t, pathCounts(maze).get(t) ?? 0]);
  const cases = [...(panel.input ?? "").matchAll(/^\d \d (\d+)\n([.XSD/]+)$/gm)];
  if (panel.answers.length > 0 && cases.length === panel.answers.length) {
    expect(panel.answers).toEqual(
      cases.map(([, t, maze]) => (works(maze, Number(t)) ? "YES" : "NO")),
    );
  }
}

test("a monkey breaks nothing", async ({ app, page, browser }) => {
  test.setTimeout(180_000 + ACTIONS * 4000);
  const retries = { intervals: [20, 50, 100], timeout: 30_000 };
  // Another person's browser, which has only the link.
  const other = await browser.newPage();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open();
  for (let action = 0; action < ACTIONS; action++) {
    await pick(MOVES)(app);
    let seen;
    await expect(async () => {
      seen = await page.evaluate(readPage);
      expectTruth(seen);
    }, `after action ${action}`).toPass(retries);

    await other.goto(
      page.url().replace(
        /#.*/,
        `#${Object.entries(seen.link)
          .map((pair) => pair.join("="))
          .join("&")}`,
      ),
    );
    await expect(async () => {
      const opened = await other.evaluate(readPage);
      expect(opened.link).toMatchObject({ maze: seen.link.maze, t: seen.link.t });
      expect(opened.view).toBe(seen.view);
      expectTruth(opened);
      await expect(other.locator("#notice")).not.toContainText("damaged", { timeout: 1 });
    }, `the link after action ${action}`).toPass(retries);
  }
  await other.close();
});
