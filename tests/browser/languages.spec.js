// The language follows the browser unless one is chosen.

import { expect, test } from "../support/game.js";

test.use({ locale: "fr-CA" });

test("the browser's language is used, with its plurals, until another is chosen", async ({ game, page }) => {
  await game.open("rules=awele&position=0-1-2-0-0-0-4-4-4-4-4-4-0-0-S");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(game.pit("A")).toHaveAccessibleName(/0 graine$/);
  await expect(game.pit("C")).toHaveAccessibleName(/2 graines$/);

  await game.menu("Réglages");
  await page.getByLabel("Langue").selectOption("Español");
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible();
  await page.reload();
  await expect(game.pit("A")).toHaveAccessibleName(/0 semillas$/);
});

test("a language that cannot be loaded is reported, and English stands in", async ({ game, page }) => {
  await page.route("**/locales/*", (route) => route.abort());
  await game.open("rules=kalah");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(game.message).toContainText("Player 1 to move");
});

test.describe(() => {
  test.use({ locale: "ru-RU" });

  test("Russian has its three plurals", async ({ game }) => {
    await game.open("rules=kalah&position=21-2-11-0-0-0-4-4-4-4-4-4-0-0-S");
    await expect(game.pit("A")).toHaveAccessibleName(/21 камень$/);
    await expect(game.pit("B")).toHaveAccessibleName(/2 камня$/);
    await expect(game.pit("C")).toHaveAccessibleName(/11 камней$/);
  });
});

test.describe(() => {
  test.use({ locale: "kk-KZ" });

  test("a first visit is offered the language's own game", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("[data-seed]")).toHaveCount(162);
  });
});

for (const [locale, date, tooLong] of [
  ["en-US", /Dec 31, 2026, 2:05\sPM/, "10,000"],
  ["en-GB", /31 Dec 2026, 14:05/, "10,000"],
  ["de-DE", /31\.12\.2026, 14:05/, "10.000"],
  ["kk-KZ", /(31\.12\.2026|2026 ж\. 31 жел\.), 14:05/, "10\u00a0000"],
]) {
  test.describe(() => {
    test.use({ locale, timezoneId: "UTC" });

    test(`dates and large numbers are written as in ${locale}`, async ({ game, page }) => {
      await page.clock.setFixedTime("2026-12-31T14:05Z");
      await game.open("rules=kalah&moves=A");
      await page.goto("./#/games");
      await expect(game.dialog.getByRole("listitem")).toContainText(date);
      await page.goto(`./#rules=kalah&moves=${"A".repeat(10_001)}`);
      await expect(page.getByRole("alert")).toContainText(tooLong);
    });
  });
}
