// A control that has just appeared under the finger ignores it.

import { expect, test } from "../support/game.js";
import { storedMoves } from "../support/storage.js";

test.use({ impatient: true, hasTouch: true, viewport: { width: 390, height: 700 } });

/** Taps one spot several times. The taps carry their own times, so a slow machine changes nothing. */
async function hammer(page, control, times = 2, interval = 350) {
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = (hammer.clock = Math.max(Date.now(), hammer.clock ?? 0) + 2000);
  hammer.clock += times * interval;
  for (let tap = 0; tap < times; tap++) {
    const timestamp = (start + interval * tap) / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
    await page.waitForTimeout(interval);
  }
}

test("three taps on Sow on do not reach the Hint that takes its place", async ({ game, page }) => {
  await game.open("rules=bantumi,chain=optional&position=2-1-3-0-1-2-3-2-1-4-2-3-6-6-S&moves=A");
  await hammer(page, game.button("Sow on"), 3);
  await expect(game.button("Sow on")).toBeHidden();
  await expect(page.locator(".suggested")).toHaveCount(0);
  expect(await storedMoves(page)).toEqual(["Ar"]);
});

test("a double tap on Rematch plays no pit", async ({ game, page }) => {
  await game.open("rules=kalah&moves=A&end=north-resigned");
  await hammer(page, game.button("Rematch"));
  expect(await storedMoves(page)).toEqual(["", "A"]);
});

test("a double tap on End and count does not agree for the friend", async ({ game, page }) => {
  await game.open("rules=oware&position=1-0-1-0-0-0-1-0-1-0-0-0-22-22-S");
  await hammer(page, game.button("End and count"));
  await expect(game.button("Agree")).toBeVisible();
});

test("a double tap on a bin deletes one game, and one on Skip skips one step", async ({ game, page }) => {
  for (const move of "ABCDEF") await game.open(`rules=kalah&moves=${move}`);
  await page.goto("./#/games");
  await hammer(page, await game.otherAction("Delete", game.dialog.getByRole("listitem").nth(1)));
  expect(await storedMoves(page)).toHaveLength(5);
  await page.goto("./#/learn/kalah/1");
  await hammer(page, game.button("Skip"));
  await expect(page).toHaveURL(/kalah\/2$/);
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("taps that hurry the final count do not dismiss the result", async ({ game, page }) => {
    const won = "rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S&north=1";
    await game.open(`${won}&moves=F`);
    const place = await game.button("Play Sprout").boundingBox();
    await game.button("Undo").click();
    await game.play("F");
    await hammer(page, { boundingBox: () => place }, 8, 600);
    await expect(game.button("Play Sprout")).toBeVisible();
  });
});

test("Undo takes every tap", async ({ game, page }) => {
  await game.open("rules=oware&moves=AaB");
  await hammer(page, game.button("Undo"), 3);
  await game.expectPosition("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
});
