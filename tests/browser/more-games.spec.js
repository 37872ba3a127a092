// Mangala, Togyzkumalak, Bestemshe and Ouril: their boards, their notation and their weights.

import { openPost } from "../support/element.js";
import { expect, test } from "../support/game.js";
import { test as hosted } from "../support/hosts.js";
import { deliver } from "../support/study.js";

for (const rules of ["mangala", "togyzkumalak", "bestemshe", "ouril"]) {
  test(`the top level answers in ${rules}, and a reload keeps the game`, async ({ game, page }) => {
    await game.open(`rules=${rules}&north=8`);
    await game.play("A");
    await expect(game.board).toHaveAttribute("data-position", /-S$/);
    const position = await game.position();
    await page.reload();
    await game.expectPosition(position);
    expect(await game.moves()).toMatch(/^A[a-i]+$/);
  });
}

test("a tuzdyk is claimed, named for its owner, and cannot be played", async ({ game }) => {
  await game.open("rules=togyzkumalak&moves=FiEeA");
  await game.play("d");
  await game.expectPosition("2-12-12-12-T-4-13-13-12-0-11-11-1-1-11-10-10-2-22-3-S");
  await expect(game.pit("E")).toHaveAccessibleName("Pit 5: the tuzdyk of Player 2");
  await expect(game.pit("E")).toHaveAttribute("aria-disabled", "true");
  await game.expectAccessible();
});

test("a pasted record is shown in its players' notation", async ({ game, page }) => {
  await game.open("rules=kalah");
  await game.menu("Analysis");
  await deliver(
    page,
    "paste",
    '[White "Aigul"]\n[Black "Nurlan"]\n\n1. 65(10) 98 2. 55 56 3. 11(22) 45X 0-1',
  );
  const moves = page.locator(".moves").getByRole("button");
  await expect(moves).toContainText(["65(10)", "98", "55", "56", "11(22)", "45X"]);
});

test("weights load only for their game, and a failure to load them can be retried", async ({
  game,
  page,
}) => {
  const asked = [];
  await page.route("**/weights/*", (route) => {
    asked.push(route.request().url().split("/").pop());
    return asked.length === 1 ? route.abort() : route.continue();
  });
  await game.open("rules=oware&south=5");
  await game.rest();
  expect(asked).toEqual([]);

  await game.open("rules=bestemshe&south=5");
  await expect(game.message).toContainText("The computer cannot play");
  await game.button("Try again").click();
  await expect(game.board).toHaveAttribute("data-position", /-N$/);
  expect(asked).toEqual(["bestemshe.bin", "bestemshe.bin"]);
});

hosted("an embedded board plays the ninth pit against the computer", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game rules="togyzkumalak" north="4"></mancala-game>');
  await board.locator('[data-pit="I"]').click();
  await expect.poll(() => board.evaluate(({ state }) => state.moves)).toMatch(/^I[a-i]$/);
});
