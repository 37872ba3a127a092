// What start-up and saving a move cost with 10,000 saved games and with none, and late in a long game.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { storage } from "../support/storage.js";

const GAMES = 10_000;
const ROUNDS = 21;
const read = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const LONG_GAME = read("long-awele-game.txt");
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function noteStartUp() {
  window.started = new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector("[data-pit]") && (observer.disconnect(), resolve(performance.now())),
    );
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** From the click to the end of the transaction that it causes. */
function saveMove(pit) {
  return new Promise((resolve) => {
    const { commit } = IDBTransaction.prototype;
    const clicked = performance.now();
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.addEventListener("complete", () => resolve(performance.now() - clicked));
      commit.call(this);
    };
    document.querySelector(`[data-pit=${pit}]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
}

async function prepare(games, moves) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(noteStartUp);
  await page.goto(`${site.url}#rules=awele&moves=${LONG_GAME.slice(0, moves)}`);
  await page.waitForURL(site.url);
  const save = {
    ...JSON.parse(read("save-v1.json")),
    rules: "awele",
    position: null,
    moves: LONG_GAME.slice(0, 100),
  };
  await storage(
    page,
    Array.from({ length: games }, (_, id) => [
      `game/${1.7e12 + id}-0`,
      JSON.stringify({ ...save, id: `${id}` }),
    ]),
  );
  return { page, pit: LONG_GAME[moves], startUp: [], saving: [] };
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const cases = [await prepare(0, 2), await prepare(GAMES, 2), await prepare(0, 700)];
// The cases take turns, so that a change in the machine's load falls on all alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { page, pit, startUp, saving } of cases) {
    await page.reload();
    startUp.push(await page.evaluate(() => window.started));
    await page.waitForTimeout(200);
    saving.push(await page.evaluate(saveMove, pit));
    await page.keyboard.press("u");
  }
}
for (const [kind, label] of [
  ["startUp", "Start-up"],
  ["saving", "Saving a move"],
]) {
  const [base, many, late] = cases.map((times) => median(times[kind]));
  report(`${label}, no saved games`, base.toFixed(1), "ms");
  report(`${label}, ${GAMES} saved games`, (many / base).toFixed(2), "times", { most: 1.5 });
  report(`${label}, at move 701`, (late / base).toFixed(2), "times");
}
await browser.close();
site.close();
