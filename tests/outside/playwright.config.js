import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: undefined,
  workers: 1,
  timeout: 30 * 60_000,
};
