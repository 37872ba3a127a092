// Two people share a device, and each climbs their own ladder.

import { expect, test } from "../support/game.js";
import { storage } from "../support/storage.js";

/** Follows the engine's hints to the end. Bantumi is a proved win for whoever starts. */
async function winWithHints(game) {
  for (await game.rest(); !(await game.result.isVisible()); await game.rest()) {
    await game.play(await game.hintAtPit());
  }
}

test("two players climb their own ladders on one device", async ({ game, page }) => {
  test.slow();
  const rung = (name) => game.dialog.locator(".ladder").getByRole("button", { name });
  await page.goto("./");
  await game.menu("Players");
  await game.button("Add").click();
  await page.getByLabel("Owl", { exact: true }).check();
  await page.getByLabel("Name, if you like").fill("Ama <b>");
  await game.expectAccessible();
  await game.button("Add").click();
  await page.getByLabel("Hints").uncheck();
  await game.button("Done").click();
  await game.button("Play Seedling").click();
  await expect(page.locator(".near .name")).toHaveText("Fox");
  await expect(game.button("Hint")).toHaveCount(0);

  await game.menu("Players");
  await page.getByLabel("Ama <b>").check();
  await game.button("Play Seedling").click();
  await game.play("A");
  await winWithHints(game);
  await expect(game.result).toContainText("Ama <b> wins!");
  await expect(game.result.getByRole("img", { name: "2 stars" })).toBeVisible();
  await game.expectAccessible();
  await game.button("Play Sprout").click();
  await expect(page.locator(".far .name")).toHaveText("Sprout");

  await page.reload();
  await game.menu("Players");
  await expect(rung("Seedling 2 stars")).toBeVisible();
  await game.expectAccessible();
  await page.getByLabel("Fox").check();
  await expect(rung("Seedling 0 stars")).toBeVisible();
});

test("two players have a score, and one who is removed comes back with it", async ({ game, page }) => {
  const player = (id, picture) => [`player/${id}`, JSON.stringify({ version: 1, picture, colour: "teal" })];
  await game.open("rules=kalah");
  await storage(page, [player(1, "fox"), player(2, "owl")]);
  await page.reload();
  await game.button("New game").click();
  await game.choose("Play against", "Owl");
  await game.expectAccessible();
  await game.button("Play").click();
  await game.menu("Resign as Fox");
  await expect(game.result).toContainText("Owl wins!");

  await game.menu("Players");
  await game.button("Change").click();
  await game.button("Remove").click();
  await expect(page.getByRole("table")).toHaveCount(0);
  await game.button("Undo", game.dialog).click();
  await expect(page.getByRole("row", { name: "Owl" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
});
