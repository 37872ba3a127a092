// How long a review takes from a cold start, and how import grows with the size of the file.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { recordPath } from "../support/study.js";

const read = (name) => readFileSync(recordPath(name), "utf8").trim();
const site = await serve();
const browser = await chromium.launch(chromiumOptions());

/** Keeps the page's wasm memory where the benchmark can see it. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.memory = (result.instance ?? result).exports.memory;
    return result;
  };
}

async function open(fragment) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(exposeMemory);
  await page.goto(`${site.url}#${fragment}`);
  return page;
}

const GAMES = {
  oware: read("bare-moves.ogn"),
  "bantumi,seeds=4": "CFbaDdFBFDbEfAEFeFDFEFCfdEbDcAfeBd",
};
for (const [rules, moves] of Object.entries(GAMES)) {
  const page = await open(`rules=${rules}&moves=${moves}`);
  await page.getByRole("button", { name: "Review" }).click();
  const began = performance.now();
  await page.locator("progress").waitFor();
  await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 50 });
  await page.locator(".graph").waitFor();
  const seconds = Math.round((performance.now() - began) / 100) / 10;
  report(`Review of ${moves.length} moves of ${rules}`, seconds, "s", { most: 10 });
  await page.close();
}

/** Pastes a file, and gives the time until its first game is listed and the memory that it took. */
function timeImport([record, games]) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", `${record}\n\n`.repeat(games));
  const [began, before] = [performance.now(), window.memory.buffer.byteLength];
  return new Promise((resolve) => {
    const done = () => resolve([performance.now() - began, window.memory.buffer.byteLength - before]);
    const observer = new MutationObserver(() => document.querySelector("[type=number]") && done());
    observer.observe(document, { childList: true, subtree: true });
    document
      .querySelector("main")
      .dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  });
}

const costs = [];
for (const games of [1000, 10_000]) {
  const page = await open("rules=oware&end=agreed");
  await page.getByRole("button", { name: "Review" }).click();
  await page.locator("main.study").waitFor();
  const [millis, bytes] = await page.evaluate(timeImport, [read("clean.ogn"), games]);
  report(`Import of ${games} games, time`, Math.round(millis), "ms");
  report(`Import of ${games} games, memory`, Math.round(bytes / 1e5) / 10, "MB");
  costs.push([millis, bytes]);
  await page.close();
}
for (const [index, name] of ["time", "memory"].entries()) {
  const ratio = Math.round((10 * costs[1][index]) / costs[0][index]) / 10;
  report(`Ten times the games, ${name}`, ratio, "times", { most: 15 });
}

await browser.close();
site.close();
