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
  await expect(game.message).toContainText("Try the marked pit.");
});

test.describe("in French", () => {
  test.use({ locale: "fr" });

  test("puzzles that are refused say so in French, until a retry brings them", async ({ game, page }) => {
    await page.route("**/puzzles.tsv", (route) => route.abort());
    await page.goto("./#/puzzles");
    await expect(page.getByRole("alert")).toHaveText(/chargés\. Vérifiez votre connexion\.$/);
    await page.unrouteAll();
    await game.button("Réessayer").click();
    await expect(page.locator(".daily")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
  });
});
