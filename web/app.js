// Starts the app in `#app`, or says there why it cannot.

import init, { start } from "built/app.js";
import { messageOf, startWasm } from "./host.js";

/**
 * @typedef {object} Offline
 * @property {(listener: (state: "ready" | "update") => void) => void} watchOffline
 * @property {() => void} applyUpdate
 * @typedef {import("./host.js").Host & Offline} AppHost
 */

/** @param {AppHost} host */
export async function startApp(host) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  try {
    await startWasm(init, host.load("app_bg.wasm"));
    start(root, host);
  } catch (error) {
    const message = Object.assign(document.createElement("p"), { className: "boot" });
    message.setAttribute("role", "alert");
    message.textContent = `Mancala cannot start: ${messageOf(error)}.`;
    root.replaceChildren(message);
  }
}
