// The layout audit: every screen and state of the table, at every size, in Chromium and WebKit.

import { test as base, expect } from "@playwright/test";
import { SIZES, STATES, inLanguage, serveAudit } from "../support/layout/index.js";
import { inBrowser } from "../support/other-browsers.js";

/** Its words are the longest. */
const LANGUAGE = process.env.MANCALA_AUDIT_LANGUAGE ?? "de";
/** WebKit is slow without a GPU, so it gets the smallest phone and an iPad, both ways, and draws plainly. */
const WEBKIT_SIZES = SIZES.filter((size) => size.includes(320) || size.includes(768));
const WITHOUT_COMPOSITING = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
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
async function audit(names, sizes, run) {
  test.slow();
  for (const name of names) {
    expect.soft(await run(visitInPage, [inLanguage(STATES[name], LANGUAGE), sizes]), name).toEqual([]);
  }
}

for (const [index, names] of HALVES.entries()) {
  test(`Chromium, part ${index + 1}`, async ({ page, address }) => {
    await page.goto(address);
    await audit(names, SIZES, (script, argument) => page.evaluate(script, argument));
  });

  test(`WebKit, part ${index + 1}`, ({ address }) =>
    inBrowser(
      "WebKit",
      async (browser) => {
        await browser.get(address);
        await audit(names, WEBKIT_SIZES, (script, argument) => browser.executeScript(script, argument));
      },
      WITHOUT_COMPOSITING,
    ));
}

test("the audit finds each kind of fault", async ({ page, address }) => {
  await page.goto(address);
  const spoilt = `.near .name { font-size: 11px }
    .title h1 { width: 1em; overflow: hidden }
    .far .score { translate: 3em }
    .far .details { translate: 0 -1em }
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
  for (const kind of ["text of 11", "is cut", "spills", "overlap", "control of", "off screen", "scrolls"]) {
    expect(problems).toContain(kind);
  }
});
