// The engine's worker. Its first message is its wasm, so the same script runs from a URL or a blob
// and never needs the network. From then on the Rust side owns `onmessage`.

import init from "built/mancala-worker.js";

self.onmessage = ({ data }) => {
  init({ module_or_path: data }).catch((error) => self.postMessage({ failure: String(error) }));
};
