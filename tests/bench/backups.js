// How much memory the whole browser takes to restore a backup of 100 MB, and to write it again.

import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { fixture } from "../support/game.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { recordPath } from "../support/study.js";

const BYTES = 100_000_000;
const PATIENCE = { timeout: 900_000 };

const folder = mkdtempSync(`${tmpdir()}/mancala-`);
const site = await serve();

/** Finished games of 105 moves between named people, each with a comment of this length. */
function writeBackup(path, commentLength) {
  const save = {
    ...JSON.parse(fixture("save-v1.json")),
    version: 2,
    rules: "oware",
    position: null,
    moves: readFileSync(recordPath("bare-moves.ogn"), "utf8").trim(),
    end: null,
    undone: 0,
    standing: "south-won",
    date: "2025.03.01",
  };
  if (commentLength > 0) {
    save.notes = { tree: { lines: [], comments: [[0, "Well played. ".repeat(commentLength / 13)]] } };
  }
  const entries = [];
  for (let bytes = 0; bytes < BYTES; bytes += entries.at(-1).length + 1) {
    const number = entries.length;
    const id = (number + 2 ** 52).toString(16);
    const text = JSON.stringify({ ...save, id, north: { seat: "human", name: `Player ${number}` } });
    entries.push(JSON.stringify([`game/${1.7e12 + number}-${id}`, text]));
  }
  writeFileSync(path, `{"version":1,"entries":[${entries.join(",")}]}`);
  return entries.length;
}

/** What a process holds on Linux, in bytes. The browser's own code, which its processes share, is left out. */
function memoryOfProcess(id) {
  const path = `/proc/${id}/smaps_rollup`;
  const lines = existsSync(path) ? readFileSync(path, "utf8").matchAll(/^Pss_(?:Anon|Shmem): +(\d+)/gm) : [];
  return [...lines].reduce((sum, [, kilobytes]) => sum + 1024 * Number(kilobytes), 0);
}

async function memoryOf(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { id }) => sum + memoryOfProcess(id), 0);
}

/** Starts the browser afresh on a profile, and gives the most that `work` adds to its memory. */
async function measure(profile, work) {
  const options = { ...chromiumOptions(), serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(profile, options);
  const session = await context.browser().newBrowserCDPSession();
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: "Menu" }).waitFor();
  await page.waitForTimeout(1000);

  const before = await memoryOf(session);
  const began = performance.now();
  let most = before;
  let isDone = false;
  const working = work(page).finally(() => (isDone = true));
  while (!isDone) {
    most = Math.max(most, await memoryOf(session));
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  await working;
  await context.close();
  return { bytes: most - before, seconds: (performance.now() - began) / 1000 };
}

for (const [kind, commentLength] of [
  ["plain games", 0],
  ["annotated games", 5200],
]) {
  const path = `${folder}/backup.json`;
  const profile = `${folder}/${kind}`;
  const games = writeBackup(path, commentLength);
  const restoring = await measure(profile, async (page) => {
    await page.goto(`${site.url}#/settings`);
    await page.getByLabel("Restore").setInputFiles(path);
    await page.getByText(`${games.toLocaleString("en")} games added`).waitFor(PATIENCE);
  });
  const backingUp = await measure(profile, async (page) => {
    await page.goto(`${site.url}#/settings`);
    const download = page.waitForEvent("download", PATIENCE);
    await page.getByRole("button", { name: "Back up" }).click(PATIENCE);
    const written = statSync(await (await download).path()).size;
    if (written < BYTES) throw new Error(`the backup has only ${written} bytes`);
  });
  console.log(`100 MB of ${games.toLocaleString("en")} ${kind}`);
  for (const [action, { bytes, seconds }] of [
    ["restore", restoring],
    ["backup", backingUp],
  ]) {
    report(`  ${action}: memory`, (bytes / BYTES).toFixed(1), "times", { most: 4 });
    report(`  ${action}: time`, seconds.toFixed(1), "s");
  }
}

site.close();
rmSync(folder, { recursive: true });
