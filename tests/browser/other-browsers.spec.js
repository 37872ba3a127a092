import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { STRICTEST_CSP, example } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";
import { BROWSERS, inBrowser } from "../support/other-browsers.js";
import { DIST } from "../support/server.js";
import { missedByTab } from "../support/tabbing.js";

const find = (selector) =>
  (document.querySelector("mancala-game")?.shadowRoot ?? document).querySelector(selector);

const isReadyOffline = () => navigator.serviceWorker.controller?.state === "activated";

for (const name of Object.keys(BROWSERS)) {
  test(`${name}: the computer answers online, offline, embedded, framed and from a file`, async ({
    site,
    blog,
  }) => {
    test.slow();

    await inBrowser(name, async (browser) => {
      const until = (check) => expect(check).toPass({ timeout: 30_000, intervals: [100] });
      const position = () => browser.executeScript(`return (${find})("[data-position]").dataset.position`);
      async function computerAnswers(pit = "A") {
        const playable = `[data-pit="${pit}"][aria-disabled="false"]`;
        await until(async () => expect(await browser.executeScript(find, playable)).toBeTruthy());
        const before = await position();
        // WebKit's own click refuses SVG groups.
        const box = `return (${find})(arguments[0]).getBoundingClientRect().toJSON()`;
        const { x, y, width, height } = await browser.executeScript(box, playable);
        const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 };
        await browser.actions({ async: true }).move(middle).click().perform();
        await until(async () => expect((await position()).replace(before, "")).toMatch(/-S$/));
      }

      await test.step("the app", async () => {
        await browser.get(`${site.url}#rules=oware&north=2`);
        await until(async () => expect(await browser.executeScript(isReadyOffline)).toBe(true));
        await computerAnswers();
      });
      await test.step("Tab and Shift+Tab reach every control", async () => {
        const playable = '[data-pit][aria-disabled="false"]';
        await until(async () => expect(await browser.executeScript(find, playable)).toBeTruthy());
        const keys = () => browser.actions({ async: true });
        const pressTab = (backwards) =>
          backwards
            ? keys().keyDown(Key.SHIFT).sendKeys(Key.TAB).keyUp(Key.SHIFT).perform()
            : keys().sendKeys(Key.TAB).perform();
        const run = (script, ...args) => browser.executeScript(script, ...args);
        expect(await missedByTab(run, pressTab)).toEqual([]);
      });
      await test.step("reloaded with the server gone", async () => {
        const played = await position();
        site.close();
        // WebDriver's own refresh goes past the service worker in Firefox.
        await browser.executeScript(() => void ((window.stale = true), setTimeout(() => location.reload())));
        await until(async () => expect(await browser.executeScript(() => "stale" in window)).toBe(false));
        await until(async () => expect(await position()).toBe(played));
        await computerAnswers("F");
      });
      await test.step("the element, from another origin under the strictest policy", async () => {
        await browser.get(blog.post(example("The element"), STRICTEST_CSP));
        await computerAnswers();
      });
      await test.step("a sandboxed iframe", async () => {
        // In the corner, where the drivers agree on what a position inside a frame means.
        const cornered = "<style>iframe { position: fixed; inset: 0; border: 0 }</style>";
        await browser.get(blog.post(example("The iframe") + cornered));
        await browser.switchTo().frame(0);
        await computerAnswers();
      });
      await test.step("mancala.html", async () => {
        await browser.get(`${pathToFileURL(DIST)}/mancala.html#rules=oware&north=2`);
        await computerAnswers();
      });
    });
  });
}
