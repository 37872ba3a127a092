// From a finger to the screen on a slowed CPU, by the browser's own Event Timing.

import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";
import { SETS, openInSet } from "../support/sets.js";

const SLOWDOWN = 4;
const ROUNDS = 3;
const PRESS_MS = 90;
/** The browser rounds to 8 ms, and reports nothing under this. */
const SHORTEST_MS = 16;

function noteEvents(durationThreshold) {
  window.timings = [];
  new PerformanceObserver((list) => window.timings.push(...list.getEntries())).observe({
    type: "event",
    durationThreshold,
  });
}

/** The time from the finger's touch to the next picture on screen, and the same from its lift. */
async function tap(page, session, control) {
  const { x, y, width, height } = await control.boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.waitForTimeout(PRESS_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(2500);
  const timings = await page.evaluate(() => window.timings.splice(0).map((timing) => timing.toJSON()));
  const slowest = (...names) =>
    Math.max(
      SHORTEST_MS,
      ...timings.filter(({ name }) => names.includes(name)).map(({ duration }) => duration),
    );
  return { touch: slowest("pointerdown"), lift: slowest("pointerup", "click") };
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const taps = {};
for (const set of Array(ROUNDS).fill(SETS).flat()) {
  const page = await browser.newPage({
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    serviceWorkers: "block",
  });
  await page.addInitScript(noteEvents, SHORTEST_MS);
  await openInSet(page, `${site.url}#rules=kalah`, set);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.waitForTimeout(1000);
  for (const [name, control] of [
    ["The first pit of a visit", page.locator("[data-pit=A]")],
    ["A later pit", page.locator("[data-pit=a]")],
    ["Undo", page.getByRole("button", { name: "Undo" })],
    ["Menu", page.getByRole("button", { name: "Menu" })],
  ]) {
    (taps[name] ??= []).push(await tap(page, session, control));
  }
  await page.close();
}
await browser.close();
site.close();

for (const [name, times] of Object.entries(taps)) {
  const median = (part) => times.map((time) => time[part]).sort((a, b) => a - b)[times.length >> 1];
  report(`${name}: looks pressed`, median("touch"), "ms", { most: 49 });
  report(`${name}: acts, after the lift`, median("lift"), "ms");
}
