// What is seen while seeds move. The page's clock is stepped, so nothing depends on the machine's speed.

import { expect, test } from "../support/game.js";

test.use({ reducedMotion: "no-preference" });

async function openFrozen(game, link) {
  await game.page.clock.install();
  await game.open(link);
  await game.page.clock.pauseAt(Date.now() + 60_000);
}

async function click(game, letter) {
  const { x, y } = await game.centre(letter);
  await game.page.mouse.click(x, y);
}

const seedPlaces = (page) =>
  page.$$eval(".seeds [data-seed]", (seeds) =>
    Object.fromEntries(
      seeds.map((seed) => [
        seed.dataset.seed,
        ["href", "x", "y"].map((name) => seed.getAttribute(name)).join(),
      ]),
    ),
  );

test("quick taps and taps during an animation make one move", async ({ game, page }) => {
  await openFrozen(game, "rules=avalanche");
  await click(game, "A");
  await click(game, "A");
  await click(game, "a");
  await page.clock.runFor(600);
  await expect(page.locator(".near .score")).toHaveText("0");
  await click(game, "a");
  await click(game, "a");
  await expect(page.locator(".near .score")).toHaveText("5");
  await page.clock.runFor(600);
  await game.expectPosition("1-4-1-10-1-1-3-0-2-9-2-9-5-0-N");
  await expect(game.pit("a")).toBeEnabled();
});

test("a capture is sown seed by seed, and named before the score changes", async ({ game, page }) => {
  await openFrozen(game, "rules=kalah&position=0-0-3-6-0-0-5-1-1-1-1-1-14-15-S");
  const before = await seedPlaces(page);
  await click(game, "C");
  await game.expectPosition("0-0-0-7-1-0-0-1-1-1-1-1-20-15-N");
  const seen = new Set();
  for (let step = 0; step < 30; step++) {
    await page.clock.runFor(100);
    seen.add(
      await page.evaluate(() => {
        const text = (selector) => document.querySelector(selector).textContent;
        const counts = [..."DEF"].map((pit) => text(`[data-pit=${pit}]`)).join("");
        return `${counts} ${text(".near .score")}${text(".message").includes("captures 6 seeds") ? " named" : ""}`;
      }),
    );
  }
  expect([...seen].slice(0, 5)).toEqual(["600 14", "700 14", "710 14", "711 14 named", "710 14 named"]);
  expect([...seen].at(-1)).toBe("710 20 named");
  // Each seed keeps its look. Besides those sown and captured, only the six of D may make room.
  const after = await seedPlaces(page);
  const look = (places) => Object.values(places).map((place) => place.split(",")[0]);
  expect(look(after)).toEqual(look(before));
  const moved = Object.keys(after).filter((seed) => after[seed] !== before[seed]);
  expect(moved.length).toBeGreaterThanOrEqual(3 + 5);
  expect(moved.length).toBeLessThanOrEqual(3 + 5 + 6);
});

test("the computer's last turn stays marked and can be shown again", async ({ game, page }) => {
  await openFrozen(game, "rules=kalah&moves=CFba&north=2");
  const position = await game.position();
  const marked = () => page.$$eval(".played", (pits) => pits.map((pit) => pit.dataset.pit));
  expect(await marked()).toEqual(["a", "b"]);

  await game.button("Show that again").click();
  await expect(page.locator(".chosen")).toHaveAttribute("data-pit", "b");
  await expect(game.message).toHaveText("Sprout sows 5 seeds.");
  await page.clock.runFor(10_000);
  expect(await marked()).toEqual(["a", "b"]);
  await game.expectPosition(position);
});

test("a reload in mid-animation brings back the game and its history", async ({ game, page }) => {
  await game.open("rules=avalanche");
  const after = "1-4-1-10-1-1-3-0-2-9-2-9-5-0-N";
  await click(game, "A");
  // A tap while the seeds are dealt is played a moment later.
  await game.expectPosition(after);
  await page.reload();
  await game.expectPosition(after);
  await game.button("Undo").click();
  await game.expectPosition("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
});

test("a move changes nothing outside the table, which would cost its frames", async ({ game, page }) => {
  await game.open("rules=kalah&moves=Ba");
  await page.evaluate(() => {
    window.touched = [];
    const note = ({ target }) => target.closest(".table, [role=log]") ?? window.touched.push(target.nodeName);
    const options = { subtree: true, attributes: true, childList: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.documentElement, options);
  });
  await game.play("A");
  await game.rest();
  expect(await page.evaluate(() => window.touched)).toEqual([]);
});

test("a landing seed changes only its hole, the hand and the score", async ({ game, page }) => {
  await openFrozen(game, "rules=avalanche&position=4-6-5-2-5-2-4-6-5-2-5-2-0-0-S");
  await click(game, "F");
  await page.clock.runFor(4000);
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target }) => {
      const part = (target.parentElement ?? target).closest(".pit, .store, .hand, .score");
      window.touched.add(part?.classList[0] ?? target.nodeName);
    };
    const options = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, options);
  });
  await page.clock.runFor(4000);
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(["hand", "pit", "score", "store"]);
  await expect(page.locator(".hand .left")).toHaveText(/^\d+$/);
});
