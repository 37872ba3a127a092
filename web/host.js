// What the Rust side needs from whichever page it runs in: files, and a worker for the engine.

/**
 * @typedef {(path: string) => Promise<Uint8Array<ArrayBuffer>>} Load
 * @typedef {{ load: Load, startWorker(): Promise<Worker> }} Host
 */

const START_MS = 30_000;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {URL} url
 * @param {RequestInit} [options]
 */
export async function download(url, options) {
  try {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const hint = cause instanceof TypeError ? "; check the network, CORS and the CSP's connect-src" : "";
    throw new Error(`could not load ${url.href} (${messageOf(cause)}${hint})`, { cause });
  }
}

/**
 * Starts a wasm-bindgen module.
 * @param {(options: { module_or_path: BufferSource }) => Promise<unknown>} init
 * @param {Promise<BufferSource>} wasm
 */
export async function startWasm(init, wasm) {
  const bytes = await wasm;
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is turned off in this browser");
  try {
    await init({ module_or_path: bytes });
  } catch (cause) {
    const reason = /CSP|Content.Security.Policy/i.test(messageOf(cause))
      ? "the page's Content Security Policy blocks WebAssembly: its script-src needs 'wasm-unsafe-eval'"
      : `WebAssembly could not start (${messageOf(cause)})`;
    throw new Error(reason, { cause });
  }
}

/**
 * Starts the engine's worker and waits until its wasm runs.
 * @param {URL} script
 * @param {Uint8Array} wasm
 * @returns {Promise<Worker>}
 */
function spawn(script, wasm) {
  const source = script.protocol === "blob:" ? "blob:" : "'self'";
  // Browsers do not say why a worker's script was refused.
  const refused = `the worker could not start: its script is missing, or the Content Security Policy lacks worker-src ${source}`;
  return new Promise((resolve, reject) => {
    /** @type {Worker} */
    let worker;
    /** @param {string} reason */
    const fail = (reason) => {
      clearTimeout(patience);
      worker?.terminate();
      reject(new Error(reason));
    };
    const patience = setTimeout(fail, START_MS, "the worker did not start in time");
    try {
      worker = new Worker(script);
    } catch (error) {
      return fail(`${refused} (${messageOf(error)})`);
    }
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message ? `the worker failed (${event.message})` : refused);
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(patience);
      worker.onmessage = worker.onerror = null;
      if (data.failure) fail(`the worker's WebAssembly could not start (${data.failure})`);
      else resolve(worker);
    };
    worker.postMessage(wasm);
  });
}

/**
 * @param {Load} load
 * @param {URL} [workerScript] Without it the worker runs from a blob, which works from any origin.
 * @returns {Host}
 */
export function createHost(load, workerScript) {
  async function startWorker() {
    const wasm = load("worker_bg.wasm");
    if (workerScript) return spawn(workerScript, await wasm);
    const [script, bytes] = await Promise.all([load("worker.js"), wasm]);
    const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return spawn(new URL(blob), bytes).finally(() => URL.revokeObjectURL(blob));
  }
  return { load, startWorker };
}
