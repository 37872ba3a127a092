// Sets, colours, endings, and what is left moving.

import { expect, test } from "../support/game.js";

const lastMove = (stores) => `rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-${stores}-S&north=1`;

/** The lowest contrast between a count and its plate or pit, and between a ring and its halo. */
function lowestContrast() {
  const luminance = (element, paint) => {
    const colour = getComputedStyle(element)[paint];
    const channels = colour.match(/[\d.]+/g).map((value) => value / 255);
    const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const contrasts = (selector, paint) =>
    [...document.querySelectorAll(selector)].map((element) => {
      const beside = element.previousElementSibling;
      const ground = getComputedStyle(beside)[paint] === "none" ? document.querySelector(".hole") : beside;
      const [a, b] = [element, ground].map((part) => luminance(part, paint));
      return Math.max(a / b, b / a);
    });
  const all = [...contrasts(":is(.count, .total) text", "fill"), ...contrasts(".playable .ring", "stroke")];
  return { measured: all.length, lowest: Math.min(...all) };
}

test("each game begins with its own set, and a chosen one holds for all and keeps its contrast", async ({
  game,
  page,
}) => {
  const layers = page.locator(".table .layers");
  const sets = { kalah: /glass/, awele: /nickernuts/, bestemshe: /kumalaks/, avalanche: /pebbles/ };
  for (const [rules, set] of Object.entries(sets)) {
    await game.open(`rules=${rules}&moves=A`);
    await expect(layers).toHaveClass(set);
    const { measured, lowest } = await page.evaluate(lowestContrast);
    expect(measured).toBeGreaterThan(14);
    expect(lowest).toBeGreaterThanOrEqual(4.5);
  }
  await game.menu("Settings");
  await page.getByRole("radio", { name: "Nuts on carved wood" }).check();
  await game.button("Close").click();
  await page.reload();
  await expect(layers).toHaveClass(/nickernuts/);
});

test("Large and clear has big numerals in the pits and big messages, and is kept", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await game.open("rules=kalah");
  await game.set("Large and clear");
  await page.reload();
  await expect(page.locator(".table .layers")).toHaveClass(/clear/);
  await expect(game.message).toHaveCSS("font-size", "24px");
  const numeral = await game.pit("A").locator(".count text").boundingBox();
  expect(numeral.height).toBeGreaterThanOrEqual(28);
  expect((await page.evaluate(lowestContrast)).lowest).toBeGreaterThanOrEqual(7);
});

test("face to face, every count is the right way up for the player to move", async ({ game, page }) => {
  await game.open("rules=kalah&seating=face-to-face");
  const turned = page.locator(".holes :is(.count, .total)[transform*=rotate]");
  await expect(turned).toHaveCount(0);
  await game.play("A");
  await expect(turned).toHaveCount(14);
});

test("a win is celebrated and leads to the next character, and a loss gets a kind word", async ({
  game,
  page,
}) => {
  await game.open(lastMove("18-26"));
  await game.play("F");
  await expect(game.result).toContainText("I only got lucky");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await expect(
    page.getByText("Seedling wins!").filter({ visible: true }).and(page.locator("main *")),
  ).toHaveCount(1);

  await game.open(lastMove("26-18"));
  await game.play("F");
  await expect(page.locator(".confetti")).toHaveCount(1);
  await expect(page.locator(".notice")).toHaveCount(0);
  await game.button("Play Sprout").click();
  await expect(page.locator(".far .name")).toHaveText("Sprout");
});

test("after a heavy loss the review comes first", async ({ game }) => {
  await game.open("rules=kalah&north=1&moves=DaCDcBeBbeCfDcEdBfeDaFbAdBfEefaFCceEbAaBbF");
  await expect(game.result.getByRole("button")).toHaveText(["Review", "Rematch", /head start/i]);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("every animation of a waiting page comes to an end", async ({ game, page }) => {
    const isEndless = (animation) => animation.effect.getComputedTiming().endTime > 5000;
    const endless = () => page.evaluate(`document.getAnimations().filter(${isEndless}).length`);
    await page.goto("./");
    for (const next of [game.button("Play"), game.pit("D")]) {
      await next.waitFor();
      expect(await endless()).toBe(0);
      await next.click();
    }
    await game.open(lastMove("26-18"));
    await game.play("F");
    await game.rest();
    expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
    expect(await endless()).toBe(0);
  });
});
