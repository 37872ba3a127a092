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
