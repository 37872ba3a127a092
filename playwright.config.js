import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/setup.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // CI has two cores, and tests spend part of their time waiting.
  workers: process.env.CI ? 3 : "50%",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    // The site is under a sub-path, so addresses are relative: `page.goto("./#rules=kalah")`.
    baseURL: process.env.MANCALA_URL,
    // The shell opens a page in far less time than the whole browser.
    launchOptions: chromiumOptions("chromium-headless-shell"),
    screenshot: "only-on-failure",
  },
});
