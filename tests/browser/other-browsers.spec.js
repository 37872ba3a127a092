import { pathToFileURL } from "node:url";
import { STRICTEST_CSP, example } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";
import { DIST } from "../support/server.js";
import { BROWSERS, drive, lacking } from "../support/webdriver.js";

const find = (selector) =>
  (document.querySelector("mancala-game")?.shadowRoot ?? document).querySelector(selector);

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name}: the computer answers online, offline, embedded, framed and from a file`, async ({
    site,
    blog,
  }) => {
    const missing = lacking(kind).join(" and ");
    if (process.env.CI) expect(missing, `CI needs ${name}`).toBe("");
    if (missing) console.log(`${name} is skipped: PATH has no ${missing}.`);
    test.skip(Boolean(missing));
    test.slow();

    await drive(kind, async (browser) => {
      const until = (check) => expect(check).toPass({ timeout: 30_000, intervals: [100] });
      const position = () => browser.evaluate(`() => (${find})("[data-position]").dataset.position`);
      async function computerAnswers(pit = "A") {
        const playable = `[data-pit="${pit}"][aria-disabled="false"]`;
        await until(async () => expect(await browser.evaluate(find, playable)).toBeTruthy());
        const before = await position();
        await browser.click(find, playable);
        await until(async () => expect((await position()).replace(before, "")).toMatch(/-S$/));
      }

      await test.step("the app", async () => {
        await browser.goto(`${site.url}#rules=oware&north=2`);
        await until(async () =>
          expect(await browser.evaluate(() => document.body.innerText)).toMatch(/offline/i),
        );
        await computerAnswers();
      });
      await test.step("reloaded with the server gone", async () => {
        const played = await position();
        site.close();
        // WebDriver's own refresh goes past the service worker in Firefox.
        await browser.evaluate(() => void ((window.stale = true), setTimeout(() => location.reload())));
        await until(async () => expect(await browser.evaluate(() => "stale" in window)).toBe(false));
        await until(async () => expect(await position()).toBe(played));
        await computerAnswers("F");
      });
      await test.step("the element, from another origin under the strictest policy", async () => {
        await browser.goto(blog.post(example("The element"), STRICTEST_CSP));
        await computerAnswers();
      });
      await test.step("a sandboxed iframe", async () => {
        // In the corner, where the drivers agree on what a position inside a frame means.
        const cornered = "<style>iframe { position: fixed; inset: 0; border: 0 }</style>";
        await browser.goto(blog.post(example("The iframe") + cornered));
        await browser.enterFrame();
        await computerAnswers();
      });
      await test.step("mancala.html", async () => {
        await browser.goto(`${pathToFileURL(DIST)}/mancala.html#rules=oware&north=2`);
        await computerAnswers();
      });
    });
  });
}
