// What many boards cost a page.

import { chromium } from "@playwright/test";
import { addAndRemove } from "../support/element.js";
import { SCRIPT, serveBlog } from "../support/examples.js";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";

const blog = await serveBlog();
const browser = await chromium.launch(chromiumOptions());

const times = [];
while (times.length < 5) {
  const page = await browser.newPage();
  await page.goto(blog.post(SCRIPT + '<mancala-game rules="kalah"></mancala-game>'.repeat(50)));
  const painted = await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("mancala-game")].map(({ ready }) => ready));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  });
  times.push(Math.round(painted));
  await page.close();
}
report("Fifty boards ready, median of five", times.sort((a, b) => a - b)[2], "ms", { most: 1500 });

const page = await browser.newPage();
await page.addInitScript(() => {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => (window.wasm = await instantiate(...args));
});
await page.goto(blog.post(SCRIPT));
const devtools = await page.context().newCDPSession(page);

async function memoryAfter(rounds) {
  await page.evaluate(addAndRemove, rounds);
  const wasm = await page.evaluate(() => window.wasm.instance.exports.memory.buffer.byteLength);
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return { wasm, heap: usedSize, ...(await devtools.send("Memory.getDOMCounters")) };
}

// The first rounds fill the browser's caches of compiled code.
const before = await memoryAfter(200);
const after = await memoryAfter(500);
const growth = (name) => after[name] - before[name];
report("Growth over 500 boards: wasm memory", growth("wasm") / 1024, "kB", { most: 0 });
report("Growth over 500 boards: DOM nodes", growth("nodes"), "", { most: 0 });
report("Growth over 500 boards: listeners", growth("jsEventListeners"), "", { most: 0 });
report("Growth over 500 boards: JavaScript heap", Math.round(growth("heap") / 1024), "kB", { most: 100 });

await browser.close();
blog.close();
