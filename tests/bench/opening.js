// Whether opening a game takes time in proportion to its moves and variations, up to the limit.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { recordPath } from "../support/study.js";

const ROUNDS = 5;
const RECORD = readFileSync(recordPath("long/many-variations.ogn"), "utf8");
const PITS = "ABCDEFabcdef";

/** The sample's main line, which harvests nothing, with every other move as a variation, up to `size` moves in all. */
function recordOf(size) {
  const [tags, text] = RECORD.split("\n\n");
  const seeds = tags.match(/\d+/g).slice(0, PITS.length).map(Number);
  const words = [];
  for (const move of text.replace(/\(.*?\)/gs, "").match(/[a-f]/gi)) {
    const origin = PITS.indexOf(move);
    const row = origin < 6 ? PITS.slice(0, 6) : PITS.slice(6);
    const others = [...row].filter((pit) => pit !== move && seeds[PITS.indexOf(pit)] > 0);
    words.push(move, ...others.map((pit) => `(${pit})`));
    sow(seeds, origin);
  }
  if (words.length < size) throw new Error(`the sample gives only ${words.length} moves`);
  return `${tags}\n\n${words.slice(0, size).join(" ")} *`;
}

function sow(seeds, origin) {
  for (let pit = origin; seeds[origin] > 0;) {
    pit = (pit + 1) % PITS.length;
    if (pit === origin) continue;
    seeds[origin]--;
    seeds[pit]++;
  }
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

/** From a tap on Open in My games to a drawn frame with the move list. */
function openFirstGame() {
  const buttons = [...document.querySelectorAll(".games li button")];
  const began = performance.now();
  buttons.find((button) => button.textContent.includes("Open")).click();
  return new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error("the game never opened"));
    function look() {
      if (document.querySelector(".moves button")) setTimeout(() => resolve(performance.now() - began));
      else requestAnimationFrame(look);
    }
    requestAnimationFrame(look);
  });
}

async function millisToOpen(record) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/import`);
  const file = { name: "long.ogn", mimeType: "text/plain", buffer: Buffer.from(record) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.locator(".moves button").first().waitFor();
  // The game is stored just after it shows.
  await page.waitForTimeout(1000);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/learn/games`);
    await page.locator(".games li").first().waitFor();
    times.push(await page.evaluate(openFirstGame));
  }
  await page.close();
  return Math.round(times.toSorted((a, b) => a - b)[ROUNDS >> 1]);
}

const timesPerMove = [];
for (const size of [2_500, 5_000, 10_000]) {
  const millis = await millisToOpen(recordOf(size));
  report(`Opening a game of ${size} moves`, millis, "ms");
  timesPerMove.push(millis / size);
}
const growth = Math.round((100 * timesPerMove.at(-1)) / timesPerMove[0]) / 100;
report("  time a move, longest against shortest", growth, "times", { most: 1.25 });

await browser.close();
site.close();
