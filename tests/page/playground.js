// The page as the tests use it: by role and name, by pointer and key, and through its link.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test as base } from "./profiles.js";

export { expect };

export const SAMPLE_YES = "maze=S.X./..X./...D&t=5";
/** The classic search makes 31,811,177 calls here. */
export const OPEN_SIX = `maze=${openFloor(6)}&t=48`;
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
/** For tests that import or spoil one of the page's modules, which the built site has bundled. */
export const UNBUNDLED = { baseURL: process.env.UNBUNDLED_URL };

/** Every test also fails on an error that the page throws. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Playground(page));
    expect(errors).toEqual([]);
  },
});

/** A square without walls, from corner to corner. */
export function openFloor(side) {
  const cells = `S${".".repeat(side * side - 2)}D`;
  return cells.match(new RegExp(`.{${side}}`, "g")).join("/");
}

/** Runs in the page, and leaves it with a solver that never finds out. */
export function blindSolver() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const blank = (data) =>
    data.value?.answer ? { ...data, value: { answer: "UNKNOWN", t: data.value.t } } : data;
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, ({ data }) => listener({ data: blank(data) }));
    },
  });
}

export function sample(name) {
  return readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");
}

export function largeMaze(name) {
  return sample(`large/${name}.txt`)
    .match(/^[.XSD]+$/gm)
    .join("/");
}

class Playground {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole("grid");
    this.verdict = page.locator("#question").getByRole("status");
    this.caption = page.locator("#caption p");
    this.position = page.locator(".bar > .position");
    this.notice = page.locator("#notice");
    this.time = page.getByRole("spinbutton", { name: "T", exact: true });
    this.scrubber = page.getByRole("slider", { name: "Moment in the search" });
  }

  async open(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`/#${link}`);
    await expect(this.grid).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
    const panel = this.page.getByRole("tabpanel", { name });
    await expect(panel.locator("> *").first()).toBeAttached();
    return panel;
  }

  /** Chooses from the transport's menu. */
  async jump(...names) {
    for (const name of names) await this.press("More controls", name);
  }

  /** Chooses from the Maze menu. */
  async maze(...names) {
    for (const name of names) await this.press("Maze", name);
  }

  /** In steps a second, as the menu writes them. */
  async speed(label) {
    await this.press("More controls", label, "More controls");
  }

  /** Opens the text, and gives its box. */
  async text() {
    await this.maze("Paste, open, save…");
    const box = this.page.getByRole("textbox", { name: "The maze as text" });
    await expect(box).toBeVisible();
    return box;
  }

  async link(key) {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get(key);
  }

  async expectMaze(rows) {
    await expect.poll(() => this.link("maze")).toBe(rows);
  }

  /** The middle of a cell on the screen. */
  async point(row, column) {
    const { x, y, width } = await this.grid.boundingBox();
    const size = width / Number(await this.grid.getAttribute("aria-colcount"));
    return [x + (column + 0.5) * size, y + (row + 0.5) * size];
  }

  async click(row, column) {
    await this.page.mouse.click(...(await this.point(row, column)));
  }

  /** In one jump from each cell to the next, as a fast hand does. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.point(...first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.point(...cell)));
    await this.page.mouse.up();
  }

  /** Each argument holds where the fingers are at one instant. */
  async touch(...instants) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of instants.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** On the page, or at the caret of a box. */
  async paste(text, box) {
    await this.page.evaluate((text) => {
      document.activeElement.blur();
      return navigator.clipboard.writeText(text);
    }, text);
    await box?.focus();
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async copiedBy(...names) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(...names);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  async savedBy(...names) {
    const download = this.page.waitForEvent("download");
    await this.press(...names);
    return readFileSync(await (await download).path());
  }

  /** The sunk tiles in the order of their seconds, as a screen reader is told them. */
  async trail() {
    const labels = await this.grid
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const trail = [];
    for (const label of labels) {
      const [row, column, second] = label.match(/\d+/g).map(Number);
      if (second !== undefined) trail[second] = [row - 1, column - 1];
    }
    return trail;
  }

  /** How light the canvas is, from 0 to 255, at each pixel of a cell. */
  async greys(row, column) {
    await this.frames(2);
    return this.grid.evaluate(
      (grid, [row, column]) => {
        const canvas = grid.previousElementSibling;
        const [cells, frame] = [grid, canvas].map((part) => part.getBoundingClientRect());
        const size = cells.width / grid.ariaColCount;
        const x = cells.x - frame.x + column * size;
        const y = cells.y - frame.y + row * size;
        const box = [x, y, size, size].map((length) => (length * canvas.width) / frame.width);
        const { data } = canvas.getContext("2d").getImageData(...box);
        const grey = (at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
        return Array.from({ length: data.length / 4 }, (_, pixel) => grey(4 * pixel));
      },
      [row, column],
    );
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}
