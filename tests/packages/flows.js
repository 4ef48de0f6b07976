// What people do with the page, in any browser of browsers.js and on any copy of the page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

const eventually = (look, timeout = 120_000) => expect.poll(look, { timeout });

/** Draw, read the verdict, press Play. */
export async function mainFlow(browser, address) {
  const toggle = async (cell) => browser.click(await browser.evaluate(middleOfCell, cell));

  await browser.goto(`${address}#maze=S.X./..X./...D&t=5&lang=en`);
  await textOf(browser, "[role=status]").toContain("YES");
  // A failure to start shows only after the first painting, and a blank board has one colour.
  await eventually(() => browser.evaluate(() => !document.querySelector("#boot"))).toBe(true);
  await eventually(() => browser.evaluate(coloursOnBoard)).toBeGreaterThan(10);
  await toggle([2, 2]);
  await textOf(browser, "[role=status]").toContain("NO");
  await toggle([2, 2]);
  await textOf(browser, "[role=status]").toContain("YES");

  await press(browser, "Play");
  await textOf(browser, "main").toContain("On the door at exactly second 5");
}

export async function savedGif(browser) {
  await press(browser, "Share");
  await press(browser, "Save the search as GIF");
  await eventually(() => readdirSync(browser.downloads)).toEqual(["search.gif"]);
  const gif = () => readFileSync(join(browser.downloads, "search.gif"), "latin1");
  await eventually(gif).toMatch(/^GIF89a.{10000,};$/s);
  await textOf(browser, "#notice").toContain("search.gif");
  await eventually(() =>
    browser.evaluate(() => document.querySelector("#notice img")?.naturalWidth),
  ).toBeGreaterThan(0);
  await press(browser, "Close");
}

/** The parts that load on demand: the tabs, the other views and the other language. */
export async function lazyParts(browser) {
  for (const [id, name] of Object.entries(await browser.evaluate(tabs))) {
    await press(browser, name);
    await textOf(browser, `#${id}:not([hidden])`).not.toBe("");
  }
  await press(browser, "Learn");
  await textOf(browser, "#learn:not([hidden])").not.toBe("");
  await press(browser, "Practice");
  await textOf(browser, "#learn").toContain("Walk the dog to the door in exactly");
  await press(browser, "My program");
  await textOf(browser, "#program:not([hidden])").toContain("Paste your solution");
  await press(browser, "中文");
  await textOf(browser, "nav").toContain("我的程序");
}

/** The pasted route, which every copy and browser has. Its input comes from the second wasm module. */
export async function pastedRoute(browser, address) {
  await browser.goto(`${address}#tab=check&lang=en`);
  await textOf(browser, "#program").toContain("Paste what it printed");
  await browser.evaluate((output) => {
    const box = document.querySelector(`[aria-label="Your program's output"]`);
    box.value = output;
    box.dispatchEvent(new Event("input"));
  }, "Yes\nNo\n");
  await textOf(browser, "[data-finding]").toContain("the letters are in the wrong case");
}

/** Runs the example of My program, and waits for these words. Clang is slow to start in WebKit. */
export async function exampleRun(browser, address, words) {
  await browser.goto(`${address}#view=program&lang=en`);
  await press(browser, "Open the example");
  await textOf(browser, "#program [role=textbox]").toContain("dfs");
  await browser.evaluate(stillProgress);
  await press(browser, "Run");
  await textOf(browser, "#program", 600_000).toContain(words);
}

export function textOf(browser, selector, timeout) {
  const read = (selector) => document.querySelector(selector)?.textContent ?? "";
  return eventually(() => browser.evaluate(read, selector), timeout);
}

export async function press(browser, name) {
  const find = () => browser.evaluate(middleOfButton, name);
  await eventually(find).toBeTruthy();
  await browser.click(await find());
}

// These run in the page.

/** Without a graphics card, a bar that slides takes more of the CPU than the compiler does. */
function stillProgress() {
  document.head.insertAdjacentHTML("beforeend", "<style>progress { appearance: none }</style>");
}

function tabs() {
  const all = [...document.querySelectorAll("[role=tab]")];
  return Object.fromEntries(all.map((tab) => [tab.getAttribute("aria-controls"), tab.textContent]));
}

function middleOfButton(name) {
  const isIt = (one) =>
    one.offsetParent && [one.textContent, one.title, one.getAttribute("aria-label")].includes(name);
  const button = [...document.querySelectorAll("button")].find(isIt);
  if (!button) return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function middleOfCell([row, column]) {
  const { x, y, width, height } = document.querySelector("[role=grid]").getBoundingClientRect();
  return { x: x + (width * (column + 0.5)) / 4, y: y + (height * (row + 0.5)) / 3 };
}

function coloursOnBoard() {
  const canvas = document.querySelector("#boards canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}
