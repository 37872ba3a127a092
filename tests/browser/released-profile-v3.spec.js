// A browser profile that the third release made in real use, and its backup.

import { expect, fixture, test } from "../support/game.js";
import { installProfile } from "../support/storage.js";

const PROFILE = JSON.parse(fixture("profile-v3-browser.json"));
/** Later on the day that the profile was made. */
const THAT_DAY = "2026-12-31T12:00Z";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.setSystemTime(THAT_DAY));

const rows = (game) => game.dialog.locator(".games").getByRole("listitem");

async function restoreBackup(game) {
  const name = "backup-v1-of-v3.json";
  await game.page.goto("./#/settings");
  await game.page
    .getByLabel("Restore")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(fixture(name)) });
  await expect(game.dialog).toContainText("6 games added");
}

for (const [source, load] of [
  ["the profile", (game) => installProfile(game.page, PROFILE)],
  ["its backup", restoreBackup],
]) {
  test(`${source} has its games, its rules, its review and what the coach knows`, async ({ game, page }) => {
    await load(game);
    await page.goto("./#/train/kalah");
    const today = ["Your own mistakes 1 of 1", "Free turns 3 of 3", "Puzzles 2 of 2"];
    await expect(page.locator(".today li")).toHaveText(today);
    await expect(page.locator(".rating")).toContainText("Your rating at puzzles is 1324.");
    await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
    await page.goto("./#/train/oware");
    await expect(page.locator(".rating")).toContainText("This is a first guess.");
    await page.goto("./#/best");
    await expect(page.locator(".pad select option:checked")).toHaveText("Avalanche");
    await page.goto("./#/new");
    await expect(game.dialog.locator(".our-card")).toContainText("Nana’s way");

    await page.goto("./#/games");
    await expect(rows(game)).toHaveText([
      /Congkak.*Unfinished, 1 move/,
      /Oware.*Ama resigned/,
      /Kalah.*11 – 19/,
      /Ô ăn quan.*6 – 0/,
      /Bao.*Unfinished, 1 move/,
      /Nana’s way.*Ama.*Unfinished, 3 moves/,
    ]);
    // Without an engine, only a review that was stored can show.
    await page.route("**/worker_bg.wasm", (route) => route.abort());
    await (await game.otherAction("Review", rows(game).nth(2))).press("Enter");
    await game.button("Find better moves").press("Enter");
    await game.play("B");
    await expect(page.locator(".card")).toContainText("That is the best move!");
  });
}

test("the profile has its bin, and its tab goes on entering a board", async ({ game, page, baseURL }) => {
  await installProfile(page, PROFILE);
  const { fragment, state } = PROFILE.history;
  await page.evaluate(([state, url]) => history.replaceState(state, "", url), [state, baseURL + fragment]);
  await page.reload();
  await game.expectPosition("5-3-6-0-0-0-0-0-0-0-0-0-0-0-S");
  await expect(page.locator(".asked")).toContainText("Your pit D");
  await page.goto("./#/games");
  await game.dialog.locator("summary", { hasText: "Bin" }).click();
  await expect(game.dialog.locator(".deleted")).toContainText("Sungka");
});
