// Links the page's second module, which holds the views that a first game does not need, to its first.

import { wasmFailure } from "./failure.js";

/** @type {WebAssembly.Exports} */
let firstModule;

/**
 * @param {WebAssembly.Exports} exports Those of the first module.
 * @param {BufferSource} wasm
 */
export async function linkLater(exports, wasm) {
  firstModule = exports;
  await WebAssembly.instantiate(wasm, { __wasm_split: exports }).catch((error) =>
    Promise.reject(wasmFailure(error)),
  );
}

/**
 * What `#[wasm_split(later)]` calls to have its module loaded. `src/later.rs` has seen to that already.
 * @param {number} callback
 * @param {number} data
 */
export function __wasm_split_load_later(callback, data) {
  const functions = /** @type {WebAssembly.Table} */ (firstModule.__indirect_function_table);
  functions.get(callback)(data, true);
}
