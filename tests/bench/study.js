// How long a review takes from a cold start.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { recordPath } from "../support/study.js";

const read = (name) => readFileSync(recordPath(name), "utf8").trim();
const site = await serve();
const browser = await chromium.launch(chromiumOptions());

async function open(fragment) {
  const page = await browser.newPage({ serviceWorkers: "block" });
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
  const secondsSoFar = () => Math.round((performance.now() - began) / 100) / 10;
  // The other game is played without a mistake.
  if (rules === "oware") {
    await page.waitForFunction(() => document.querySelector(".mistake"), null, { polling: 20 });
    report(`The first mistake in ${moves.length} moves of ${rules}`, secondsSoFar(), "s", { most: 2 });
  }
  await page.locator(".graph").waitFor();
  await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 50 });
  report(`Review of ${moves.length} moves of ${rules}`, secondsSoFar(), "s", { most: 10 });
  await page.close();
}

await browser.close();
site.close();
