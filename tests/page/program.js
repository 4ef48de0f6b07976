// My program as the tests use it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "./playground.js";

export { expect };

export const sourceOf = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** Two right programs. */
export const [C, PYTHON] = ["program/classic.c", "program/classic.py"].map(sourceOf);
/** A run includes starting the compiler, on a machine that may be busy. */
const RUN = { timeout: 150_000 };

export const test = base.extend({
  my: async ({ app }, use, testInfo) => {
    testInfo.setTimeout(4 * RUN.timeout);
    await use(new MyProgram(app));
  },
  /** My program in another tab of the same browser. */
  newTab: ({ app, openTab }, use) =>
    use(async () => new MyProgram(new app.constructor(await openTab()))),
});

/** The source with one piece replaced, and the line of that piece. */
export function mutate(source, piece, replacement) {
  expect(source).toContain(piece);
  const line = source.slice(0, source.indexOf(piece)).split("\n").length;
  return { source: source.replace(piece, replacement), line };
}

class MyProgram {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.editor = this.page.getByRole("textbox", { name: "Source code" });
    this.finding = this.page.locator("[data-verdict]");
    this.panel = this.page.locator("#program");
    this.litLine = this.page.locator(".source-lit");
    this.question = this.page.locator("#question");
    this.caption = this.page.locator("#caption");
  }

  async open(link = "") {
    await this.app.open(`view=program&${link}`);
    await expect(this.editor).toBeVisible();
  }

  async write(source) {
    await this.editor.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
    await expect.poll(() => this.stored()).toBe(source);
  }

  stored() {
    return this.page.evaluate(() => localStorage.getItem("tempter.source"));
  }

  /** The whole source of this tab, of which the editor draws only a part. */
  source() {
    return this.editor.evaluate((content) => `${content.cmTile.root.view.state.doc}`);
  }

  async run(source, verdict, line) {
    if (source) await this.write(source);
    await this.app.press("Run");
    await this.expectFinding(verdict, line);
  }

  async expectFinding(verdict, line) {
    await expect(this.finding).toBeVisible(RUN);
    const text = await this.finding.textContent();
    const { verdict: found, line: at } = await this.finding.evaluate(({ dataset }) => ({
      ...dataset,
    }));
    expect(found, text).toBe(verdict);
    if (line) expect(Number(at), text).toBe(line);
  }
}
