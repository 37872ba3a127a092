// Firefox and WebKit, through Selenium. Playwright drives only its own builds of them.
//
// Every program is named by its path, so that Selenium never looks for one to download.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "./programs.js";

async function withFirefox(use) {
  const options = new firefox.Options().setBinary(findProgram("firefox")).addArguments("-headless");
  const service = new firefox.ServiceBuilder(findProgram("geckodriver")).setHostname("127.0.0.1").build();
  const driver = firefox.Driver.createSession(options, service);
  await use(driver).finally(() => driver.quit());
}

async function withWebKit(use, variables) {
  // WebKitGTK has no headless mode. Xvfb prints the number of the display that it has opened.
  const screen = spawn("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 1280x1024x24".split(" "));
  const display = String(await once(screen.stdout, "data")).trim();
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(findProgram("WebKitWebDriver"), {
    hostname: "127.0.0.1",
    port,
    args: ["--host=127.0.0.1", `--port=${port}`],
    env: { ...process.env, ...variables, DISPLAY: `:${display}` },
  });
  try {
    const builder = new Builder().usingServer(await service.start());
    const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
    screen.kill();
  }
}

/** The programs that each browser needs, and a function that opens it for `use` and closes it again. */
export const BROWSERS = {
  Firefox: { needs: ["geckodriver", "firefox"], open: withFirefox },
  WebKit: { needs: ["WebKitWebDriver", "Xvfb"], open: withWebKit },
};

/** Opens the browser of this name for a test. Outside CI, the test is skipped if it is not installed. */
export function inBrowser(name, use, variables = {}) {
  const { needs, open } = BROWSERS[name];
  const missing = needs.filter((program) => !findProgram(program)).join(" and ");
  if (process.env.CI) expect(missing, `CI needs ${name}`).toBe("");
  if (missing) console.log(`${name} is skipped: PATH has no ${missing}.`);
  test.skip(Boolean(missing));
  return open(use, variables);
}
