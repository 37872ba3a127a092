// What a player is told of a download that fails, and trying it again.

import { expect, test } from "../support/game.js";

test("a worker that is held back times out in plain words, and a retry gives the hint", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await page.route("**/worker_bg.wasm", () => {});
  await game.open("rules=kalah");
  await Promise.all([page.waitForRequest("**/worker_bg.wasm"), game.button("Hint").click()]);
  await page.clock.fastForward(11_000);
  await expect(game.message).toHaveText("The computer cannot play. It took too long.");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await game.button("Try again").click();
  await expect(game.message).toContainText("Look for a free turn.");
});

test.describe("in French", () => {
  test.use({ locale: "fr" });

  test("puzzles that are refused say so in French, until a retry brings them", async ({ game, page }) => {
    await page.route("**/puzzles/*", (route) => route.abort());
    await page.goto("./#/puzzles");
    await expect(page.getByRole("alert")).toHaveText(/chargés\. Vérifiez votre connexion\.$/);
    await page.unrouteAll();
    await game.button("Réessayer").click();
    await expect(page.locator(".daily")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
  });
});

test("a first game needs no later view, and one that fails to load can be tried again", async ({
  game,
  page,
}) => {
  let requests = 0;
  await page.route("**/later.wasm", (route) => (requests++, route.abort()));
  await page.goto("./");
  await game.button("Play").click();
  await game.play("D");
  expect(requests).toBe(0);

  await game.menu("Settings");
  await expect(game.dialog.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect(game.dialog.getByLabel("Sounds")).toBeVisible();
});
