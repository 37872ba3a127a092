// The coach: the day's exercises, a review's mistakes, and the rating.

import { expect, test } from "../support/game.js";
import { solutionsOf } from "../support/study.js";

/** B captures ten, and D does not. */
const MISTAKE = "rules=kalah&position=0-1-0-5-0-3-1-2-0-9-0-0-10-17-S&north=3";

test("today's five minutes lead through a unit and some puzzles, and are remembered", async ({
  page,
  game,
}) => {
  const solutions = solutionsOf("kalah");
  await game.open("rules=kalah");
  await game.menu("Train");
  await expect(page.locator(".today li")).toHaveText(["Free turns 0 of 3", "Puzzles 0 of 3"]);
  await game.expectAccessible();
  await game.button("Start").click();
  await expect(page.locator(".card")).toContainText("When your last seed lands in your store");
  for (let exercise = 0; exercise < 6; exercise++) {
    await expect(page.locator(".card:not(.solved)")).toBeVisible();
    await game.play(solutions.get(await game.position()).replace(/[a-f]/g, ""));
    await expect(page.locator(".card.solved")).toBeVisible();
    await game.button("Next").click();
  }
  await expect(page.locator(".today")).toContainText("That is all for today.");
  await page.reload();
  await expect(game.button("Free turns Done")).toBeVisible();
  await expect(page.locator(".rating")).toContainText(/Your rating at puzzles is \d+/);
});

test("a review lets the player find the better move, shows both lines, and sets it again the next day", async ({
  page,
  game,
}) => {
  await game.open(MISTAKE);
  await game.play("D");
  await game.menu("Resign");
  await game.button("Review", game.result).click();
  await expect(page.locator(".mistake")).toContainText("There was something better.");
  await expect(page.locator(".note")).toHaveCount(0);
  await game.button("Find better moves").click();
  await game.play("F");
  await expect(page.locator(".card")).toContainText("Not that one.");
  await game.play("B");
  await expect(page.locator(".card")).toContainText("That is the best move!");
  await game.button("Next").click();
  await expect(page.getByRole("heading", { name: "The mistake: D" })).toBeVisible();
  await game.button("Next").click();
  await expect(page.locator(".card")).toContainText("It captures 10 seeds.");
  await game.expectPosition("0-0-0-5-0-3-1-2-0-0-0-0-20-17-N");
  await game.expectAccessible();
  await game.button("Next").click();
  await expect(page.locator(".graph")).toBeVisible();

  await page.goto("about:blank");
  await page.clock.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.goto("./#/train");
  await expect(page.locator(".today li").first()).toHaveText("Your own mistakes 0 of 1");
  await game.button("Start").click();
  await game.play("B");
  await game.button("Back").click();
  await expect(page.locator(".today li").first()).toHaveText("Your own mistakes 1 of 1");
});

test("a finished game gives a rating, which suggests the next opponent", async ({ page, game }) => {
  await page.goto("./#/train/oware");
  await expect(page.locator(".rating")).toContainText("to get a rating");
  await game.button("Play Seedling").click();
  await game.menu("Resign");
  await game.menu("Train");
  await expect(page.locator(".standing")).toHaveText(/^\d+$/);
  await expect(page.locator(".rating")).toContainText("This is a first guess.");
});
