// Back, Forward, reload and addresses in a real history.

import { expect, test } from "../support/game.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("Back goes one screen or dialog at a time, and a reload stays on the step", async ({ game, page }) => {
  await game.open("rules=oware&moves=Aa");
  await game.train("Learn to play");
  await page.getByRole("button", { name: /^Kalah/ }).click();
  await game.button("Skip").click();
  await game.button("Rules").click();
  await expect(page).toHaveURL(/#\/learn\/kalah\/2\/rules$/);
  await page.reload();
  await expect(game.dialog).toContainText("the facing pit has seeds");

  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(page.getByText("Step 2 of 4")).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText("Learn to play");
  await page.goBack();
  await expect(heading(page)).toHaveText("Train");
  await page.goBack();
  await expect(heading(page)).toHaveText("Oware (Abapa)");
  await page.goForward();
  await page.goForward();
  await page.goForward();
  await expect(page.getByText("Step 2 of 4")).toBeVisible();
});

test("a closed dialog leaves nothing for Back to stop at", async ({ game, page }) => {
  await game.open("rules=oware");
  await game.menu("Settings");
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/#/);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back from a first game is the first screen, and Forward the game", async ({ game, page }) => {
  await page.goto("./");
  await game.button("Play").click();
  await game.play("D");
  await page.goBack();
  await expect(game.button("Two players")).toBeVisible();
  await page.goForward();
  await game.expectPosition("3-3-3-0-4-4-3-3-3-3-3-3-1-0-S");
});

test("a reload keeps an analysis at its move", async ({ game, page }) => {
  await game.open("rules=oware&moves=BeE");
  await game.menu("Analysis");
  await game.button("Previous move").click();
  await game.play("A");
  const position = await game.position();
  await page.reload();
  await expect(page.locator(".moves [aria-current]")).toHaveText("2.A");
  await game.expectPosition(position);
});

test("addresses open a puzzle and My games, and a wrong one says so", async ({ game, page }) => {
  await page.goto("./#/puzzles/kalah/3");
  await expect(heading(page)).toHaveText("Puzzle 3");
  await game.button("Back").click();
  await expect(page).toHaveURL(/#\/puzzles\/kalah$/);
  await page.goto("./#/games");
  await expect(game.dialog).toContainText("No games yet");
  await page.goto("./#/nowhere");
  await expect(page.getByRole("alert")).toHaveText("There is no page at “#/nowhere”.");
  await game.button("Play").click();
  await game.play("D");
});

test("a board is on screen before any wasm has arrived", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./");
  await expect(page.locator(".board:visible .hole")).toHaveCount(14);
});
