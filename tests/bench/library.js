// How quickly My games opens, searches and explores 10,000 games, and what a 10 MB import does to the page.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { fixture } from "../support/game.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { storage } from "../support/storage.js";
import { recordPath } from "../support/study.js";

const GAMES = 10_000;
const ROUNDS = 5;
const RECORD = readFileSync(recordPath("clean.ogn"), "utf8");
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
const record = (index) => `${RECORD.replace(/\[South ".*"\]/, `[South "Player ${index}"]`)}\n`;

const folder = mkdtempSync(`${tmpdir()}/mancala-`);
const site = await serve();
const browser = await chromium.launch(chromiumOptions());

/** Gives the page `until(test)`: the time from now until a frame is drawn in which `test` holds. */
function addStopwatch() {
  window.until = (test) => {
    const began = performance.now();
    return new Promise((resolve, reject) => {
      setTimeout(reject, 120_000, new Error(`this never held: ${test}`));
      const look = () =>
        test() ? setTimeout(() => resolve(performance.now() - began)) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  };
}

async function open() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(addStopwatch);
  await page.goto(`${site.url}#rules=oware&moves=A`);
  await page.waitForURL(site.url);
  return page;
}

/** Imports a file, and gives the seconds that it took and the longest task of the page. */
async function importFile(page, contents) {
  writeFileSync(`${folder}/games.ogn`, contents);
  await page.goto(`${site.url}#/import`);
  await page.evaluate(() => {
    // The browser reports no task under 50 ms.
    window.longest = 50;
    const note = (tasks) =>
      (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await page.getByLabel("Choose a file").setInputFiles(`${folder}/games.ogn`);
  return page.evaluate(async () => {
    const millis = await window.until(() => document.querySelector(".games li"));
    return [Math.round(millis / 100) / 10, Math.round(window.longest)];
  });
}

/** With nothing read yet: until the first rows, until all are read, and a search and a filter after that. */
async function browse() {
  const rows = () => document.querySelectorAll(".games li").length;
  const complete = window.until(() => document.querySelector('.games[aria-busy="false"]'));
  location.hash = "#/games";
  const times = [await window.until(() => rows() > 1), await complete];
  const [search, results] = [".filters input", ".filters label:last-child select"].map((part) =>
    document.querySelector(part),
  );
  for (const [field, value, type, test] of [
    [
      search,
      "player 4321",
      "input",
      () => rows() === 1 && document.querySelector(".games").textContent.includes("4321"),
    ],
    [search, "", "input", () => rows() > 1],
    [
      results,
      "South won",
      "change",
      () => rows() === 30 && /\d,\d{3} games/.test(document.querySelector(".library .count").textContent),
    ],
  ]) {
    const answered = window.until(test);
    field.value = value;
    field.dispatchEvent(new Event(type, { bubbles: true }));
    times.push(await answered);
  }
  return [times[0], times[1], Math.max(...times.slice(2))];
}

async function reportBrowsing(page, kind) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.goto(site.url);
    await page.locator("[data-pit]").first().waitFor();
    await page.waitForTimeout(1000);
    rounds.push(await page.evaluate(browse));
  }
  const [opens, complete, search] = [0, 1, 2].map((index) => median(rounds.map((times) => times[index])));
  report(`${kind}: My games opens`, opens, "ms", { most: 300 });
  report(`${kind}: all are read`, complete, "ms");
  report(`${kind}: a search answers`, search, "ms", { most: 300 });
  await page.close();
}

/** Opens the explorer, and steps along the first moves of the games. */
async function explore() {
  const has = (text) => document.querySelector(".explorer")?.textContent.includes(text);
  let longest = 50;
  const note = (tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
  const indexed = window.until(() => has("10000"));
  document.querySelectorAll('[name="tab"]')[1].click();
  const times = { indexing: await indexed, longest, answers: [] };
  for (let move = 0; move < 9; move++) {
    const button = document.querySelector(".explorer .button");
    const played = button.textContent;
    const answered = window.until(() => !has(`${played}10000`) && has("10000"));
    button.click();
    times.answers.push(await answered);
    await new Promise((rested) => setTimeout(rested, 2000));
  }
  return times;
}

async function reportExplorer(page) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#/analysis`);
  await page.getByRole("button", { name: "First move" }).click();
  const { indexing, longest, answers } = await page.evaluate(explore);
  report("The explorer reads and indexes 10,000 games", Math.round(indexing), "ms");
  report("  its longest task", Math.round(longest), "ms", { most: 200 });
  report("  its slowest answer", Math.round(Math.max(...answers)), "ms", { most: 100 });
}

const imported = await open();
await importFile(imported, Array.from({ length: GAMES }, (_, index) => record(index)).join(""));
await reportExplorer(imported);
await reportBrowsing(imported, "10,000 imported");

const played = await open();
const moves = readFileSync(recordPath("bare-moves.ogn"), "utf8").trim();
const save = {
  ...JSON.parse(fixture("save-v1.json")),
  rules: "oware",
  position: null,
  moves,
  end: null,
  undone: 0,
};
const entry = (_, id) => [
  `game/${1.7e12 + id}-0`,
  JSON.stringify({ ...save, id: `${id}`, north: { seat: "human", name: `Player ${id}` } }),
];
await storage(played, Array.from({ length: GAMES }, entry));
await reportBrowsing(played, "10,000 of format 1");

const fill = (text) => Buffer.concat(Array(Math.floor(1e7 / text.length)).fill(text));
const russian = readFileSync(recordPath("kinds/windows-1251.ogn"));
for (const [kind, contents] of [
  ["records", fill(Buffer.from(record(1)))],
  ["short games", fill(Buffer.concat([russian, Buffer.from("\n".repeat(201 - russian.length))]))],
]) {
  const page = await open();
  const [seconds, longest] = await importFile(page, contents);
  report(`Import of 10 MB of ${kind}`, seconds, "s");
  report(`  its longest task`, longest, "ms", { most: 200 });
  await page.close();
}

await browser.close();
site.close();
rmSync(folder, { recursive: true });
