import { defineConfig } from "@playwright/test";
import page from "../../playwright.config.js";

export default defineConfig({
  ...page,
  projects: [{}],
  testDir: ".",
  outputDir: "../../test-results/release",
});
