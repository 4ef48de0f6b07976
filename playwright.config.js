import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/page",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 1366, height: 650 }, launchOptions: chromiumOptions() },
  webServer: {
    command: `node npm/serve.js www --port ${process.env.PORT ?? 0}`,
    // The named group becomes the variable from which Playwright takes `baseURL`.
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
