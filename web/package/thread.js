// Runs the engine's web worker in a Node thread.

import { wasmFailure } from "../failure.js";
import { builtin } from "./builtin.js";
import { load } from "./load.js";

// As much of a worker's scope as the engine uses. Node's own MessageChannel would run a thousand
// slices of a search before it let a cancellation in.
const SCOPE = `
  const { parentPort } = require("worker_threads");
  globalThis.self = globalThis;
  globalThis.DedicatedWorkerGlobalScope = Object;
  globalThis.postMessage = (data) => parentPort.postMessage(data);
  globalThis.MessageChannel = class {
    port1 = {};
    port2 = { postMessage: (data) => setImmediate(() => this.port1.onmessage({ data })) };
  };
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

/** @returns {Promise<Worker>} As much of one as the Rust side uses. */
export async function startThread() {
  const [script, wasm] = await Promise.all([load("worker.js"), load("worker_bg.wasm")]);
  const { Worker } = builtin("worker_threads");
  const thread = new Worker(SCOPE + new TextDecoder().decode(script), { eval: true, execArgv: [] });
  thread.postMessage(wasm);
  const [first] = await builtin("events")
    .once(thread, "message")
    .catch((/** @type {unknown} */ failure) => [{ failure }]);
  if (first.failure) {
    thread.terminate();
    throw wasmFailure(first.failure);
  }

  const worker = Object.assign(new EventTarget(), {
    postMessage: thread.postMessage.bind(thread),
    terminate: thread.terminate.bind(thread),
  });
  /** @type {(type: string, fields: object) => boolean} */
  const relay = (type, fields) => worker.dispatchEvent(Object.assign(new Event(type), fields));
  thread.on("message", (/** @type {unknown} */ data) => relay("message", { data }));
  thread.on("error", (/** @type {Error} */ { message }) => relay("error", { message }));
  // An idle engine lets the program end. During a search, the client's watchdog timer keeps it alive.
  thread.unref();
  return /** @type {Worker} */ (/** @type {unknown} */ (worker));
}
