// Frame times of long Avalanche chains on a slowed CPU, while the computer thinks, in each set.

import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { SETS, openInSet } from "../support/sets.js";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/server.js";

const SLOWDOWN = 4;
const ROUNDS = 5;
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

function reportSmooth(name, frames) {
  const share = frames.filter(({ millis }) => millis < 20).length / frames.length;
  report(`${name}, ${frames.length} frames`, Math.floor(share * 1000) / 10, "% < 20 ms", { least: 98 });
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
for (const set of SETS) {
  const frames = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: "block" });
    await page.addInitScript(keepWorkerBusy);
    await openInSet(page, site.url + LINK, set);
    await page.keyboard.press("b");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    frames.push(...(await page.evaluate(record, PIT)));
    await page.close();
  }
  reportSmooth(`${set}: the whole chain`, frames);
  reportSmooth(
    `${set}: while thinking`,
    frames.filter(({ thinking }) => thinking),
  );
}
await browser.close();
site.close();
