// Clocks, fair play and matches, and the set-up as a link.

import jsQR from "jsqr";
import { expect, test } from "../support/game.js";

const clock = (page, edge) => page.locator(`.${edge}`).getByRole("timer");

/** The text of the QR code on screen, as a camera would read it. */
async function scan(page) {
  const shot = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const [pixels, width, height] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return [[...canvas.getImageData(0, 0, image.width, image.height).data], image.width, image.height];
    },
    [...shot],
  );
  // A camera needs a light border, though this reader makes do with a grey that is nearly black.
  const inBorder = 4 * (width * Math.floor(height / 2) + 4);
  expect(pixels[inBorder]).toBeGreaterThan(240);
  return jsQR(new Uint8ClampedArray(pixels), width, height).data;
}

test("two people play a clocked match face to face", async ({ game, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await game.open("rules=kalah&clock=6+1&aids=off&best-of=3&south-name=Ama&north-name=Kofi");
  await game.set("Face to face");
  await expect(game.button("Hint")).toHaveCount(0);
  await expect(page.locator(".far .player")).toHaveCSS("rotate", "180deg");
  await game.expectAccessible();

  await game.play("A");
  await expect(clock(page, "near")).toHaveText("7.0");
  await expect(game.result).toContainText(/Ama wins!.*Kofi ran out of time.*Game 1 of 3/);
  await expect(clock(page, "far")).toHaveText("0.0");
  await game.expectAccessible();

  await game.button("Next game").click();
  await expect(page.locator(".far .message")).toContainText("Kofi to move");
  await game.play("A");
  await game.rest();
  await game.button("Undo", page.locator(".far")).click();
  await expect(game.button("Agree", page.locator(".far"))).toHaveCount(0);
  await game.button("Agree", page.locator(".near")).click();
  await game.expectPosition("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  await expect(game.result).toContainText(/Ama wins the match!.*2 – 0/);
  await expect(game.button("New match")).toBeVisible();
});

test("a pause hides the seeds, and a reload keeps the time that was left", async ({ game, page }) => {
  await game.open("rules=kalah&clock=600&counts=off");
  await expect(game.pit("A").locator(".count")).toBeHidden();
  await game.play("A");
  await expect(clock(page, "far")).not.toHaveText("10:00");
  await page.reload();
  await expect(game.button("Resume")).toBeVisible();
  await expect(page.locator("[data-seed]").first()).toBeHidden();
  await game.expectAccessible();
  const left = await clock(page, "far").textContent();
  expect(left).toMatch(/^9:5\d$/);

  await game.button("Resume").click();
  await expect(clock(page, "far")).not.toHaveText(left);
  await page.keyboard.press("p");
  await expect(game.message).toHaveText("Paused. The clocks are stopped.");
});

test("the form's set-up can be scanned, and starts another device alike", async ({ game, page }) => {
  await game.moreGames();
  await game.choose("Game", "Kalah");
  await game.choose("Play against", "Two players");
  await page.getByText("Head start", { exact: true }).click();
  await page
    .getByRole("group", { name: /^Who begins with/ })
    .getByLabel("Player 2")
    .check();
  await game.button("One seed more").click();
  await page.getByText("Clock and match").click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Minutes each").fill("7");
  await page.getByLabel("Seconds added each turn").fill("2");
  await page.getByLabel("Best of 5").check();
  await page.getByLabel("Fair play").check();
  await game.expectAccessible();
  const link = await scan(page);
  await expect(page.getByLabel("Link to this set-up")).toHaveValue(link);
  const position = "4-4-4-4-4-4-4-4-4-4-4-4-0-5-S";
  expect(link.split("#")[1]).toBe(`rules=kalah&position=${position}&clock=420+2&aids=off&best-of=5`);

  await game.open(link.split("#")[1]);
  await game.expectPosition(position);
  await expect(page.getByRole("timer")).toHaveText(["7:00", "7:00"]);
  await expect(page.locator(".title")).toContainText("Head start: Player 2 +5");
  await game.menu("Analysis");
  await expect(page.getByText("Fair play: this game can be studied once it has ended.")).toBeVisible();
});

test("a browser that darkens pages leaves the QR code readable", async ({ game, page }) => {
  await game.open("rules=kalah");
  await game.set("Light");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await game.menu("Share");
  await expect(page.getByLabel("Link to this game")).toHaveValue(await scan(page));
});

test("in fair play face to face, the one who taps Undo asks and the other answers", async ({
  game,
  page,
}) => {
  await game.open("rules=kalah&aids=off&south-name=Ama&north-name=Kofi");
  await game.set("Face to face");
  await game.play("Aa");
  await game.rest();
  const [ama, kofi] = [page.locator(".panel.near"), page.locator(".panel.far")];
  await game.button("Undo", ama).click();
  await expect(kofi).toContainText("Ama asks to take back the last move.");
  await expect(game.button("Agree", ama)).toHaveCount(0);
  await game.button("Agree", kofi).click();
  expect(await game.moves()).toBe("A");
});

test("time that runs out against a player who cannot win is a draw, on the table and in My games", async ({
  game,
}) => {
  await game.open("rules=kalah&position=2-2-2-2-2-2-1-1-1-1-1-1-27-3-N&clock=3");
  await game.play("a");
  await expect(game.result).toContainText("could no longer win.");
  await expect(game.result).toContainText(/draw/i);
  await game.menu("My games");
  await expect(game.dialog.getByRole("listitem")).toContainText(/draw/i);
});
