// Firefox and WebKit through WebDriver. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "./programs.js";

export const BROWSERS = {
  Firefox: {
    needs: ["geckodriver", "firefox"],
    command: (port) => ["geckodriver", "--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: {},
  },
};

/** The programs that `browser` needs and this machine lacks. */
export const lacking = (browser) => browser.needs.filter((name) => !findProgram(name));

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** Opens `browser`, hands `use` a few commands, and closes it again. */
export async function drive(browser, use) {
  const port = await freePort();
  const [program, ...args] = browser.command(port);
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, args, { stdio: "ignore", detached: process.platform !== "win32" });

  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: browser.capabilities } });
    const session = `/session/${sessionId}`;
    const evaluate = (code, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args });
    await use({
      goto: (url) => send(`${session}/url`, { url }),
      evaluate,
      /** Clicks the middle of the element that `find` returns. WebKit's own "click" refuses SVG groups. */
      click: async (find, ...args) => {
        const box = await evaluate(
          `(...args) => (${find})(...args).getBoundingClientRect().toJSON()`,
          ...args,
        );
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const actions = [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        await send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      enterFrame: () => send(`${session}/frame`, { id: 0 }),
    }).finally(() => send(session, undefined, "DELETE").catch(() => {}));
  } finally {
    if (process.platform === "win32") driver.kill();
    else process.kill(-driver.pid);
  }
}
