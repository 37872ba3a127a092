// Two people and a touch screen.

import { expect, test } from "../support/game.js";

test.use({ hasTouch: true, viewport: { width: 1080, height: 810 } });

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

/** Whether the element's text reads upside down from the bottom of the screen. */
const isUpsideDown = (locator) =>
  locator.evaluate((element) =>
    element.getScreenCTM
      ? element.getScreenCTM().a < 0
      : getComputedStyle(element.closest(".panel > *")).rotate === "180deg",
  );

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("each player reads the right way up, face to face and then side by side", async ({ game, page }) => {
  await game.open("rules=bantumi,chain=optional&moves=Fs");
  await game.set("Face to face");
  await game.pit("f").tap();
  const [far, near] = [page.locator(".far"), page.locator(".near")];
  await expect(game.button("Sow on", near)).toBeHidden();
  for (const part of [
    game.button("Sow on", far),
    game.button("Undo", far),
    far.locator(".message"),
    game.pit("a").locator("text"),
    game.pit("A").locator("text"),
  ]) {
    expect(await isUpsideDown(part)).toBe(true);
  }
  expect(await isUpsideDown(game.message)).toBe(false);

  await game.set("Side by side");
  await expect(game.button("Sow on", near)).toBeVisible();
  for (const part of [far.locator(".name"), game.pit("a").locator("text")])
    expect(await isUpsideDown(part)).toBe(false);
});

test("a board that is handed over turns to whoever moves", async ({ game, page }) => {
  await game.open("rules=kalah");
  await game.set("Hand over");
  await game.pit("A").tap();
  await expect(page.locator(".near .name")).toHaveText("Player 2");
  expect((await game.centre("a")).y).toBeGreaterThan((await game.centre("A")).y);
});

test("a palm, a second finger, a drag and a long press play nothing", async ({ game, page }) => {
  await game.open("rules=kalah");
  const touch = await fingers(page);
  const [a, c] = [
    { ...(await game.centre("A")), id: 1 },
    { ...(await game.centre("C")), id: 2 },
  ];
  await touch("touchStart", { ...a, radiusX: 115, radiusY: 90 });
  await touch("touchEnd");
  await touch("touchStart", a);
  await touch("touchStart", a, c);
  await touch("touchEnd", c);
  await touch("touchEnd");
  await touch("touchStart", a);
  await touch("touchMove", { ...c, id: 1 });
  await touch("touchEnd");
  await touch("touchStart", c);
  await expect(game.message).toContainText("It earns a free turn");
  await touch("touchEnd");
  await expect(game.message).toContainText("to move");
  await game.expectPosition(START);
  await expect(game.board).toHaveCSS("touch-action", "none");
  await game.pit("C").tap();
  await game.expectPosition(/-1-0-S$/);
});

test("a child can tap to preview and tap again to play", async ({ game }) => {
  await game.open("rules=kalah");
  await game.set("Tap once to preview, again to play");
  await game.pit("A").tap();
  await game.pit("C").tap();
  await expect(game.message).toContainText("free turn. Tap again");
  await game.expectPosition(START);
  await game.pit("C").tap();
  await game.expectPosition(/-1-0-S$/);
});

test("the board stands upright on a screen that does", async ({ game, page }) => {
  await game.open("rules=kalah");
  const isUpright = async () => (await game.centre("F")).y > (await game.centre("A")).y + 1;
  for (const size of [
    [320, 568],
    [1440, 2560],
  ]) {
    for (const [width, height] of [size, size.toReversed()]) {
      await page.setViewportSize({ width, height });
      await expect.poll(isUpright).toBe(height > width);
    }
  }
});

test("sounds play until muted, and the screen stays awake until the game ends", async ({ game, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    Object.assign(window, { notes: 0, awake: 0 });
    AudioBufferSourceNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
    navigator.wakeLock.request = async () => (window.awake++, { release: () => window.awake-- });
  });
  await game.open("rules=kalah");
  await game.play("Aa");
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await game.rest();
  await game.set("Sounds", false);
  await page.evaluate(() => (window.notes = 0));
  await game.play("F");
  await game.rest();
  expect(await page.evaluate(() => [window.notes, window.awake])).toEqual([0, 1]);
  await game.menu("Resign as Player 2");
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(0);
});
