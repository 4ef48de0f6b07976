// The tests of programs, in one process so that they share Clang and Pyodide. `node --test` gives
// each file a process of its own. Run this through it too, since Pyodide resets the exit status.

import { readdirSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { THRIFTY_WASM } from "../scripts/browsers.js";

setFlagsFromString(THRIFTY_WASM);

// Python is interrupted by the clock as a last resort. This one stands still on a busy machine.
// Python looks at it millions of times, so the system is asked only fifty times a second.
let [askedAt, used] = [0, 0];
performance.now = () => {
  if (Date.now() - askedAt >= 20) [askedAt, used] = [Date.now(), process.cpuUsage().user / 1000];
  return used;
};

for (const folder of ["program", "examiner"]) {
  const files = readdirSync(new URL(folder, import.meta.url));
  for (const file of files.filter((name) => name.endsWith(".test.js"))) {
    await import(`./${folder}/${file}`);
  }
}
