// The worker that reads and writes files. Its first message is its wasm, so the same script runs from
// a URL or a blob and never needs the network. Each later message is a job as JSON, with any file.

import init, { work } from "built/notation.js";

self.onmessage = async ({ data: wasm }) => {
  try {
    await init({ module_or_path: wasm });
  } catch (error) {
    self.postMessage({ failure: String(error) });
    return;
  }
  self.onmessage = ({ data: [job, file] }) => work(job, file, (reply) => self.postMessage(reply));
  self.postMessage("ready");
};
