// Where the browsers are, for tests, benchmarks and screenshots.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** For files that a browser must see. Ubuntu's snaps have a temporary folder of their own. */
export const BROWSER_FILES = fileURLToPath(new URL("../target/browser-files", import.meta.url));

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: see docs/development.md`);
  return found;
}

const WHOLE_BROWSERS = ["chromium", "google-chrome", "chromium-browser"];
/** The same engine without the browser's own windows, which cost two CPU-seconds a profile. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
/** Without it, a wasm access out of bounds ends the shell's tab, where a browser throws. */
const BOUNDS_CHECKS = "--wasm-enforce-bounds-checks";
/**
 * V8 optimises wasm on idle cores, and tests leave it none. With this it takes only the functions
 * that run long enough to repay the work.
 */
export const THRIFTY_WASM = "--wasm-tiering-budget=500000000";
const FOR_SHELL = `--js-flags=${BOUNDS_CHECKS} ${THRIFTY_WASM}`;

/**
 * Playwright's launch options for the installed Chromium, so that it need download none.
 * @param {{ shell?: boolean }} [wishes] `shell` takes the headless shell, where there is one.
 */
export function chromiumOptions({ shell = false } = {}) {
  return {
    executablePath: process.env.CHROMIUM ?? onPath(...(shell ? SHELLS : []), ...WHOLE_BROWSERS),
    args: ["--disable-background-networking", "--disable-quic", ...(shell ? [FOR_SHELL] : [])],
    downloadsPath: BROWSER_FILES,
  };
}
