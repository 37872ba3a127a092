// The layout audit: every screen and state of the table, at every size, in Chromium and WebKit.

import { test as base, expect } from "@playwright/test";
import { SIZES, STATES, inLanguage, serveAudit } from "../support/layout/index.js";
import { inBrowser } from "../support/other-browsers.js";

/** Its words are the longest. */
const LANGUAGE = process.env.MANCALA_AUDIT_LANGUAGE ?? "de";
/** The two halves run side by side. */
const HALVES = [0, 1].map((half) => Object.keys(STATES).filter((_, index) => index % 2 === half));

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  address: async ({}, use) => {
    const site = await serveAudit();
    await use(`${site.url}audit.html`);
    site.close();
  },
});

const visitInPage = async ([state, sizes]) => (await import("./visit.js")).visit(state, sizes);

/** `run` calls a function in the audit's page. */
async function audit(names, run) {
  test.slow();
  for (const name of names) {
    expect.soft(await run(visitInPage, [inLanguage(STATES[name], LANGUAGE), SIZES]), name).toEqual([]);
  }
}

for (const [index, names] of HALVES.entries()) {
  test(`Chromium, part ${index + 1}`, async ({ page, address }) => {
    await page.goto(address);
    await audit(names, (script, argument) => page.evaluate(script, argument));
  });

  test(`WebKit, part ${index + 1}`, ({ address }) =>
    inBrowser("WebKit", async (browser) => {
      await browser.get(address);
      await audit(names, (script, argument) => browser.executeScript(script, argument));
    }));
}

test("the audit finds each kind of fault", async ({ page, address }) => {
  await page.goto(address);
  const spoilt = `.near .name { font-size: 11px }
    .title h1 { width: 1em; overflow: hidden }
    .far .score { translate: 3em }
    .tools .button { min-width: 0; width: 30px; margin-right: -20px }
    header .button:last-child { translate: 100vw }
    .table.filling { min-height: 200vh }`;
  const problems = await page.evaluate(
    async ([state, spoilt]) => {
      const [{ open }, { inspect }] = await Promise.all([import("./visit.js"), import("./inspect.js")]);
      const { root } = await open(state);
      const sheet = new root.defaultView.CSSStyleSheet();
      sheet.replaceSync(spoilt.replace(/ ?(;| })/g, " !important$1"));
      root.adoptedStyleSheets = [sheet];
      return inspect(root).join("\n");
    },
    [inLanguage(STATES["a game against the computer"], "en"), spoilt],
  );
  for (const kind of [
    "text of 11",
    "is cut",
    "spills",
    "overlap",
    "control of 30",
    "off screen",
    "scrolls",
  ]) {
    expect(problems).toContain(kind);
  }
});
