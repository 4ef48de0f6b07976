// The wait from Run to the finding with the compiler loaded, beside the command line's.

/** @import { Page } from "@playwright/test" */
/** @import { Open } from "../../scripts/playground.js" */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { heading, median, ms, row } from "./table.js";

const RUNS = 5;
const C = readFileSync("tests/program/classic.c", "utf8");
const CPP = C.replace("<stdio.h>", "<iostream>\nusing namespace std;")
  .replace('scanf("%d %d %d", &n, &m, &t) == 3', "cin >> n >> m >> t")
  .replace('scanf("%s", g[i])', "cin >> g[i]")
  .replace('puts(ok ? "YES" : "NO")', 'cout << (ok ? "YES" : "NO") << endl');
export const PROGRAMS = [
  ["C", "c", C],
  ["C++ with `<iostream>`", "cpp", CPP],
  ["Python", "py", readFileSync("tests/program/classic.py", "utf8")],
];

/** @param {Open} open */
export async function runToFinding(open) {
  const columns = [
    "Wrong program: verdict, change",
    "Right program",
    "`tempter stress`, wrong program",
  ];
  heading("From Run to the finding", "Language", ...columns);
  for (const [language, ending, right] of PROGRAMS) {
    const page = await open("view=program");
    const wrong = spoil(right);
    await inPage(page, wrong, "wrong-answer");
    row(
      language,
      both(await medianWait(() => inPage(page, wrong, "wrong-answer"))),
      ms((await medianWait(() => inPage(page, right, "passed"))).final),
      ms(median(Array.from({ length: RUNS }, () => inTerminal(wrong, ending)))),
    );
  }
}

/** @param {string} right */
export function spoil(right) {
  return right.replace("k >= t", "k >= t - 1");
}

/** @typedef {{ verdict: number, final: number }} Wait To the verdict, and to the whole finding. */

/** @param {Wait} wait */
export const both = ({ verdict, final }) => `${ms(verdict)}, ${ms(final)}`;

/** @type {(time: () => Promise<Wait>, runs?: number) => Promise<Wait>} */
export async function medianWait(time, runs = RUNS) {
  const waits = [];
  while (waits.length < runs) waits.push(await time());
  const verdict = median(waits.map(({ verdict }) => verdict));
  return { verdict, final: median(waits.map(({ final }) => final)) };
}

/** @type {(page: Page, source: string, verdict: string) => Promise<Wait>} */
export async function inPage(page, source, verdict) {
  await page.getByRole("textbox", { name: "Source code" }).fill(source);
  const began = await page.getByRole("button", { name: "Run", exact: true }).evaluate((run) => {
    const now = performance.now();
    /** @type {HTMLElement} */ (run).click();
    return now;
  });
  /** @param {string} selector */
  const waitFor = async (selector) => {
    const foundAt = (/** @type {string} */ it) => document.querySelector(it) && performance.now();
    const time = await page.waitForFunction(foundAt, selector, { timeout: 120_000 });
    return Number(await time.jsonValue()) - began;
  };
  const wait = {
    verdict: await waitFor(".finding.cut, .finding.success"),
    final: await waitFor("[data-verdict]"),
  };
  const found = await page.locator("[data-verdict]").getAttribute("data-verdict");
  if (found !== verdict) throw new Error(`expected ${verdict}, and found ${found}`);
  return wait;
}

/** @type {(wrong: string, ending: string) => number} */
function inTerminal(wrong, ending) {
  const file = `target/wrong.${ending}`;
  writeFileSync(file, wrong);
  const began = performance.now();
  const { status, stderr } = spawnSync("target/release/tempter", ["stress", file]);
  if (status !== 1) throw new Error(`tempter stress ended with ${status}: ${stderr}`);
  return performance.now() - began;
}
