// Random actions, after each of which the board, the text, the link and the verdict must agree.
// For a long run: MONKEY_ACTIONS=5000 MONKEY_SEED=2 npx playwright test monkey

import { works } from "./oracle.js";
import { expect, test } from "./playground.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
/** Up to this many cells the oracle is quick. */
const SMALL = 30;
const KEYS = [..."sdxcovre.,[]+-p ", "ArrowUp", "ArrowRight", "Escape", "Control+z", "Control+y"];
const SCRAPS = [..."SDX.#/ \n09…。%&=-", "0 0 0", "<br>", "\ud83d\udc36", "&t=", "&step=", "256"];

let seed = Number(process.env.MONKEY_SEED ?? 1);
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return Math.floor((seed / 2147483647) * limit);
}
const pick = (choices) => choices[below(choices.length)];

function randomMaze() {
  const [rows, columns] = [1 + below(5), 2 + below(5)];
  const cells = Array.from({ length: rows * columns - 2 }, () => pick("...X"));
  for (const piece of "SD") cells.splice(below(cells.length + 1), 0, piece);
  return {
    rows,
    columns,
    maze: cells
      .join("")
      .match(new RegExp(`.{${columns}}`, "g"))
      .join("/"),
  };
}

function randomCase() {
  const { rows, columns, maze } = randomMaze();
  return `${rows} ${columns} ${below(16)}\n${maze}\n`;
}

function randomLink() {
  const rules = pick(["all", "none", "door,room"]);
  return `maze=${randomMaze().maze}&t=${below(16)}&rules=${rules}&step=${below(40)}`;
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

async function anyControl({ page }) {
  // Not those that save, open or share, nor the one that changes the names of the rest.
  const controls = page.locator(
    ":is(button, .node, [role=switch]):not(.language, .share *, #text > .row *, #check li *):visible",
  );
  await controls.evaluateAll(
    (all, share) =>
      all[Math.floor(share * all.length)].dispatchEvent(new MouseEvent("click", { bubbles: true })),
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
  (app) => app.page.keyboard.press(pick(KEYS)),
  (app) => app.page.keyboard.press(pick(KEYS)),
  (app) => app.time.fill(`${below(20)}`).then(() => app.time.blur()),
  (app) =>
    app.page.locator("[type=range]").evaluate((input, share) => {
      input.value = Math.floor(share * input.max);
      input.dispatchEvent(new Event("input"));
    }, below(100) / 100),
  (app) =>
    app.page
      .locator(`#${pick(["code", "tree", "race", "text", "text"])}-tab`)
      .dispatchEvent("click"),
  (app) => app.page.setViewportSize({ width: pick([390, 800, 1366]), height: pick([650, 900]) }),
  ...Array(5).fill(anyControl),
];

/** Runs in the page, so that all of it is from one instant. */
function readPage() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const link = new URLSearchParams(location.hash.slice(1));
  const tiles = { floor: ".", wall: "X", start: "S", door: "D" };
  return {
    maze: link.get("maze"),
    t: link.get("t"),
    cells: all("[role=gridcell]").map(({ id, ariaLabel }) => [
      ...id.split("-").slice(1),
      tiles[/: (\w+)/.exec(ariaLabel)[1]],
    ]),
    typed: all(".stepper input")[0].value,
    text: all("#text:not([hidden]) textarea[aria-invalid=false]")[0]?.value,
    verdict: all("[role=status]")[0].textContent,
  };
}

async function expectAgreement({ page }) {
  const { maze, t, cells, typed, text, verdict } = await page.evaluate(readPage);
  const rows = maze.split("/");
  expect(cells.filter(([row, column, tile]) => rows[row]?.[column] !== tile)).toEqual([]);
  expect(typed).toBe(t);
  if (text) expect(text).toBe(`${rows.length} ${rows[0].length} ${t}\n${rows.join("\n")}\n`);
  if (rows.length * rows[0].length > SMALL) return;
  expect(verdict).toContain(works(maze, Number(t)) ? "YES" : "NO");
}

test("a monkey breaks nothing", async ({ app }) => {
  test.setTimeout(180_000 + ACTIONS * 2000);
  await app.open();
  for (let action = 0; action < ACTIONS; action++) {
    await pick(MOVES)(app);
    await expect(() => expectAgreement(app), `after action ${action}`).toPass({
      intervals: [20, 50, 100],
      timeout: 30_000,
    });
  }
});
