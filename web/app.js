// Starts the app in `#app`, or says there why it cannot.

import init, { start } from "built/app.js";
import { showBootFailure } from "./boot-failure.js";
import { startWasm } from "./host.js";

/**
 * @typedef {object} Offline
 * @property {(listener: (state: "ready" | "update") => void) => void} watchOffline
 * @property {() => void} applyUpdate
 * @typedef {import("./host.js").Host & Offline} PageHost
 */

/** @param {PageHost} host */
export async function startApp(host) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  try {
    await startWasm(init, host.load("app_bg.wasm"));
    await start(root, host);
  } catch (error) {
    showBootFailure(root, error, () => startApp(host));
  }
}
