// `node uci.js`: the engine that browsers run, speaking UCI on standard input and output.

import init, { UciSession } from "built/mancala-worker.js";
import { builtin } from "./builtin.js";

const { readFileSync } = builtin("fs");
const { stdin, stdout, exit } = builtin("process");
const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url));

await init({ module_or_path: read("worker_bg.wasm") });
const session = new UciSession(Math.random() * 2 ** 32);
let scheduled = false;

// One slice at a time, so that `stop` is read during a search.
function schedule() {
  if (scheduled) return;
  scheduled = true;
  builtin("timers").setImmediate(() => {
    scheduled = false;
    const text = session.work(read);
    if (session.isOver()) return stdout.write(text, () => exit());
    if (text) stdout.write(text);
    if (session.isBusy()) schedule();
  });
}

const lines = builtin("readline").createInterface({ input: stdin });
lines.on("line", (/** @type {string} */ line) => (session.pushLine(line), schedule()));
lines.on("close", () => (session.endInput(), schedule()));
