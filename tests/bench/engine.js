// The engine that ships: its speed under Node, and how it behaves as a worker in Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { ROOT, serve } from "../support/server.js";

const PACKAGE = `${ROOT}/pkg`;

const uci = (...commands) =>
  execFileSync(process.execPath, [`${PACKAGE}/uci.js`], { input: commands.join("\n"), encoding: "utf8" });

/** A number from the last `info` line. */
const last = (name, output) => Number([...output.matchAll(new RegExp(` ${name} (\\d+)`, "g"))].at(-1)[1]);

const began = performance.now();
// Each waits for the table for up to a second.
uci(...Array(60).fill("isready"));
report("Oware's endgame table, from cold", ((performance.now() - began) / 1000).toFixed(1), "s");
const second = uci("go movetime 1000");
report("Oware's start in 1 s: depth", last("depth", second), "moves");
report("Oware's start in 1 s: positions", (last("nodes", second) / 1e6).toFixed(1), "million");
// The same on every device, so it changes only if the search or the weights do.
report("Oware's start to depth 24", last("nodes", uci("go depth 24")), "positions");

/** Runs in the worker before the engine, to watch its memory and the slices between its alarms. */
function watch() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    self.memory = result.instance.exports.memory;
    return result;
  };
  self.slices = [];
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(handler) {
      set.call(this, (event) => {
        const began = performance.now();
        handler(event);
        self.slices.push(performance.now() - began);
      });
    },
  });
}

/** Runs in the page. It starts the worker, and defines `think`, which times a task. */
async function start() {
  const worker = new Worker("watched.js");
  const reply = (wanted) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        const { NeedBook } = JSON.parse(data);
        if (NeedBook) worker.postMessage(JSON.stringify({ NoBook: NeedBook }));
        if (data.includes(wanted)) resolve();
      };
    });
  worker.postMessage(await (await fetch("worker_bg.wasm")).bytes());
  await reply("Alive");
  window.think = async (rules, seeds, task = { Play: { level: 8, seed: 1 } }) => {
    const start = `${seeds}-`.repeat(12) + "0-0-S";
    const began = performance.now();
    worker.postMessage(JSON.stringify({ Search: [1, { rules, start, moves: "", task }] }));
    await reply("Done");
    return performance.now() - began;
  };
}

const pages = { "index.html": "", "watched.js": `(${watch})();${readFileSync(`${PACKAGE}/worker.js`)}` };
const site = await serve({ folder: PACKAGE, pages });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(site.url);
await page.evaluate(start);
const [worker] = page.workers();
const think = (rules, seeds) => page.evaluate((args) => window.think(...args), [rules, seeds]);

/** Waits until the worker is idle, and gives the milliseconds that it worked meanwhile. */
async function idleWork() {
  const worked = () => worker.evaluate(() => self.slices.reduce((sum, slice) => sum + slice, 0));
  const first = await worked();
  for (let before, now = first; ; now = await worked()) {
    if (now === before) return now - first;
    before = now;
    await page.waitForTimeout(500);
  }
}

const hint = await page.evaluate(() => window.think("awele", 4, { Analyse: { millis: 600 } }));
report("A hint of 600 ms in Awélé, with all work after it", Math.round(hint + (await idleWork())), "ms", {
  most: 1000,
});
const chains = [await think("avalanche", 6), await think("bantumi,chain=optional", 6)];
report("Level 8 with chains and 72 seeds", Math.round(Math.max(...chains)), "ms", { most: 1000 });
for (const rules of ["oware", "awele", "kalah"]) {
  // Each move lets the tables grow for as long again, until they are whole.
  do await think(rules, 4);
  while ((await idleWork()) > 100);
}
const longest = await worker.evaluate(() => Math.max(...self.slices));
report("The worker's longest slice", Math.round(longest), "ms", { most: 50 });
const bytes = await worker.evaluate(() => self.memory.buffer.byteLength);
report("The worker's memory, with every table", Math.round(bytes / 1e6), "MB", { most: 128 });
await browser.close();
site.close();
