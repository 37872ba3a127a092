// What a page costs while nobody moves: the processor time of its own process, worker included, and of
// the browser's drawing and audio. The browser's own windows cost as much over a blank page.

import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";

/** The animations that greet a screen, and the audio after a move, last less than this. */
const SETTLE_MS = 6000;
const IDLE_MS = 30_000;

/** A link, the pit to play there, and what shows that the page is waiting. */
const SCREENS = {
  "The welcome": ["", null, ".welcome"],
  "A game, after the computer's reply": ["#rules=kalah&north=3", "A", ".pit.playable"],
  "A win": ["#rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S&north=1", "F", ".result.won"],
  "A lesson, with its pointer": ["#/learn/kalah/1", null, ".pointer"],
};

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const session = await browser.newBrowserCDPSession();

async function processorSeconds(page) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const services = processInfo.filter(({ type }) => /GPU|audio/.test(type));
  const { metrics } = await page.send("Performance.getMetrics");
  const own = metrics.find(({ name }) => name === "ProcessTime").value;
  return new Map([["page", own], ...services.map(({ id, cpuTime }) => [id, cpuTime])]);
}

for (const [name, [link, pit, waiting]] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  await page.goto(site.url + link);
  if (pit) await page.locator(`[data-pit=${pit}]`).click();
  await page.locator(waiting).first().waitFor();
  const pageSession = await page.context().newCDPSession(page);
  await pageSession.send("Performance.enable");
  await page.waitForTimeout(SETTLE_MS);
  const before = await processorSeconds(pageSession);
  await page.waitForTimeout(IDLE_MS);
  const used = [...(await processorSeconds(pageSession))].reduce(
    (sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0),
    0,
  );
  report(name, Math.round((1e7 * used) / IDLE_MS) / 100, "% of a core", { most: 0.49 });
  await page.close();
}
await browser.close();
site.close();
