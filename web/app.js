// Starts the app in `#app`, or says there why it cannot.

import init, { start } from "built/app.js";
import { showBootFailure } from "./boot-failure.js";
import { startWasm } from "./host.js";
import { linkLater } from "./later.js";
import { followTranslation } from "./translation.js";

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
    const exports = await startWasm(init, host.load("app_bg.wasm"));
    const loadLater = async () => linkLater(exports, await host.load("later.wasm"));
    await start(root, { ...host, loadLater });
    followTranslation(root);
  } catch (error) {
    showBootFailure(root, error, () => startApp(host));
  }
}
