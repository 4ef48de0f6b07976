import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.js";

/**
 * @param {string} folder
 * @param {string} variable Of the environment. It gets the address that the server prints.
 */
const server = (folder, variable) => ({
  command: `node npm/serve.js ${folder} --port 0`,
  cwd: fileURLToPath(new URL(".", import.meta.url)),
  wait: { stdout: new RegExp(`(?<${variable}>http:\\S+)`) },
});

const WARM = /\/(program(-keeping|-sharing|-source)?|learn-ending|proof|workbench)\.spec\.js$/;

export default defineConfig({
  testDir: "tests/page",
  testMatch: "*.spec.js",
  outputDir: "test-results/page",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  projects: [
    // In one browser, which then starts each compiler once: see tests/page/profiles.js.
    { name: "warm", testMatch: WARM, workers: 1, use: { profile: "warm" } },
    { name: "rest", testIgnore: WARM },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 650 },
    launchOptions: chromiumOptions({ shell: true }),
    // Frames are drawn in software, and cost more than anything else in most tests.
    reducedMotion: "reduce",
    // Or the server would compress each file for each test.
    extraHTTPHeaders: { "Accept-Encoding": "identity" },
    // It would copy the whole site for each test. tests/packages/ tries it.
    serviceWorkers: "block",
  },
  webServer: [
    // Playwright takes `baseURL` from this variable. `make` names the built site, which loads in a
    // third of the time.
    server(process.env.PAGE ?? "www", "playwright_test_base_url"),
    server("www", "unbundled_url"),
  ],
});
