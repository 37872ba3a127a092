// Frame times of long Avalanche chains on a slowed CPU, while the computer thinks, in each set.
// With MANCALA_EARLIER, the folder of an earlier site, it also compares the two.

import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { SETS, openInSet } from "../support/sets.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";

const SLOWDOWN = 12;
const MILD_SLOWDOWN = 4;
const ROUNDS = 3;
/** One move from this start is a chain that drops 139 seeds. The computer then has a full board to think about. */
const LINK = "#rules=avalanche&position=4-6-5-2-5-2-4-6-5-2-5-2-0-0-S&north=8";
const PIT = "F";

/** The gaps between frames until the person's move has been shown, and whether the worker was busy in each. */
function record(pit) {
  return new Promise((resolve) => {
    const frames = [];
    let last;
    document.querySelector(`[data-pit=${pit}]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    requestAnimationFrame(function frame(time) {
      if (last) frames.push({ millis: time - last, thinking: window.thinking });
      last = time;
      if (document.querySelector(".near .player.active")) requestAnimationFrame(frame);
      else resolve(frames);
    });
  });
}

/** Level 8 answers in a second, so a long analysis is asked for as well, to keep the worker busy throughout. */
function keepWorkerBusy() {
  const post = Worker.prototype.postMessage;
  const TICKET = 1e6;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (String(message).includes('"Search"') && window.thinking === undefined) {
      window.thinking = true;
      const query = {
        rules: "oware",
        start: `${"4-".repeat(12)}0-0-S`,
        moves: "",
        task: { Analyse: { millis: 60_000 } },
      };
      post.call(this, JSON.stringify({ Search: [TICKET, query] }));
      this.addEventListener("message", ({ data }) => {
        const { Done, Failed } = JSON.parse(data);
        if ((Done ?? Failed)?.[0] === TICKET) window.thinking = false;
      });
    }
    post.call(this, message, ...rest);
  };
}

function reportSmooth(name, frames, target = { least: 99 }) {
  const share = frames.filter(({ millis }) => millis < 20).length / frames.length;
  report(`${name}, ${frames.length} frames`, Math.floor(share * 1000) / 10, "% < 20 ms", target);
}

/** Plays the chain once. Gives its frames, and the milliseconds for which the main thread worked. */
async function playChain(browser, site, set, slowdown = SLOWDOWN) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: "block" });
  await page.addInitScript(keepWorkerBusy);
  await openInSet(page, site.url + LINK, set);
  await page.keyboard.press("b");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const worked = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const before = await worked();
  const frames = await page.evaluate(record, PIT);
  const millis = (await worked()) - before;
  await page.close();
  return { frames, millis };
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
for (const set of SETS) {
  const frames = [];
  for (let round = 0; round < ROUNDS; round++) frames.push(...(await playChain(browser, site, set)).frames);
  reportSmooth(`${set}: the whole chain`, frames);
  reportSmooth(
    `${set}: while thinking`,
    frames.filter(({ thinking }) => thinking),
  );
}
if (process.env.MANCALA_EARLIER) {
  const earlier = await serve({ folder: process.env.MANCALA_EARLIER });
  let [now, then] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    now += (await playChain(browser, site, "pebbles")).millis / ROUNDS;
    then += (await playChain(browser, earlier, "pebbles")).millis / ROUNDS;
  }
  report("The main thread's time for the chain", Math.round(now), "ms");
  report("The same in the earlier site", Math.round(then), "ms");
  report("Their ratio", Number((now / then).toFixed(2)), "", { most: 1 / 3 });
  for (const slowdown of [SLOWDOWN, MILD_SLOWDOWN]) {
    for (const [name, compared] of Object.entries({ "This site": site, "The earlier site": earlier })) {
      const { frames } = await playChain(browser, compared, "pebbles", slowdown);
      reportSmooth(`${name}, slowed ${slowdown} times`, frames, {});
    }
  }
  earlier.close();
}
await browser.close();
site.close();
