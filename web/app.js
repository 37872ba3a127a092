// Starts the app in `#app`, or says there why it cannot.

import init, { start } from "built/app.js";
import initDecoder, { text } from "built/notation.js";
import { showBootFailure } from "./boot-failure.js";
import { startWasm } from "./host.js";

/**
 * @typedef {object} Offline
 * @property {(listener: (state: "ready" | "update") => void) => void} watchOffline
 * @property {() => void} applyUpdate
 * @typedef {import("./host.js").Host & Offline} PageHost
 * @typedef {PageHost & { decode(bytes: Uint8Array): Promise<string> }} AppHost
 */

/** @param {PageHost} host */
export async function startApp(host) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  let hasDecoder = false;

  /** The tables of the text encodings are large, so they wait for the first file. @param {Uint8Array} bytes */
  async function decode(bytes) {
    if (!hasDecoder) await startWasm(initDecoder, host.load("notation_bg.wasm"));
    hasDecoder = true;
    return text(bytes);
  }

  try {
    await startWasm(init, host.load("app_bg.wasm"));
    await start(root, { ...host, decode });
  } catch (error) {
    showBootFailure(root, error, () => startApp(host));
  }
}
