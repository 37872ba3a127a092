// What the Rust side needs from whichever page it runs in: files, and its two workers.
// Each call either works or rejects with a `Failure`, and the next call tries afresh.

import { Failure, messageOf, wasmFailure } from "./failure.js";

/**
 * @typedef {(path: string) => Promise<Uint8Array<ArrayBuffer>>} Load
 * @typedef {{ load: Load, startWorker(): Promise<Worker>, startFileWorker?(): Promise<Worker> }} Host
 */

const START_MS = 30_000;

/**
 * Starts a wasm-bindgen module, and gives its exports.
 * @template Exports
 * @param {(options: { module_or_path: BufferSource }) => Promise<Exports>} init
 * @param {Promise<BufferSource>} wasm
 */
export async function startWasm(init, wasm) {
  const bytes = await wasm;
  if (typeof WebAssembly !== "object") throw new Failure("blocked", "WebAssembly is off in this browser");
  return init({ module_or_path: bytes }).catch((error) => Promise.reject(wasmFailure(error)));
}

/**
 * Starts a worker and waits until its wasm runs.
 * @param {URL} script
 * @param {Uint8Array} wasm
 * @returns {Promise<Worker>}
 */
function spawn(script, wasm) {
  const source = script.protocol === "blob:" ? "blob:" : "'self'";
  // Browsers do not say why a worker's script was refused.
  const refused = `the worker was refused: the Content Security Policy needs worker-src ${source}`;
  return new Promise((resolve, reject) => {
    /** @type {Worker} */
    let worker;
    /** @param {Failure} failure */
    const fail = (failure) => {
      clearTimeout(timer);
      worker?.terminate();
      reject(failure);
    };
    const timer = setTimeout(fail, START_MS, new Failure("timeout", "the worker did not start in time"));
    try {
      worker = new Worker(script);
    } catch (error) {
      return fail(new Failure("blocked", `${refused} (${messageOf(error)})`));
    }
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message ? new Failure("broken", event.message) : new Failure("blocked", refused));
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = null;
      if (data.failure) fail(wasmFailure(data.failure));
      else resolve(worker);
    };
    worker.postMessage(wasm);
  });
}

/**
 * @param {Load} load
 * @param {URL} [workerScript] The engine's script, beside which the other worker's lies. Without it the
 *   workers run from blobs, which works from any origin.
 * @returns {Host}
 */
export function createHost(load, workerScript) {
  /** @param {string} name What the worker's two files are called. */
  async function start(name) {
    // The script is loaded even if it will run from its address, since only `load` says why it fails.
    const [script, wasm] = await Promise.all([load(`${name}.js`), load(`${name}_bg.wasm`)]);
    if (workerScript) return spawn(new URL(`${name}.js`, workerScript), wasm);
    const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return spawn(new URL(blob), wasm).finally(() => URL.revokeObjectURL(blob));
  }
  return { load, startWorker: () => start("worker"), startFileWorker: () => start("notation") };
}
