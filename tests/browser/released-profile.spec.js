// A browser profile as the first release left it, closed in the middle of a write.

import { expect, fixture, Game, test } from "../support/game.js";
import { installProfile, storage, storedMoves } from "../support/storage.js";

const PROFILE = JSON.parse(fixture("profile-v1.json"));

const rows = (game) => game.dialog.getByRole("listitem");

test.beforeEach(({ page }) => installProfile(page, PROFILE));

test("the tab opens its unwritten move, and no game is lost or doubled", async ({ page, game }) => {
  await page.goto("./");
  await game.expectPosition("6-1-6-5-0-6-5-0-6-6-1-6-0-0-S");
  await expect
    .poll(() => storedMoves(page))
    .toEqual(["A", "AaBb", "BeE", "BeEb", "CFa", "F", "FEfeDdC", "Ff"]);
  await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
});

test("a new tab opens the game that was saved last", async ({ context }) => {
  const game = new Game(await context.newPage());
  await game.page.goto("./");
  await game.expectPosition("5-1-6-5-0-6-5-5-5-5-0-5-0-0-N");
});

/** Opens the one game of My games whose row has this text. */
async function reopen(game, text, button = "Resume") {
  await game.page.goto("./");
  await game.menu("My games");
  await expect(rows(game)).toHaveCount(8);
  await game.button(button, rows(game).filter({ hasText: text })).click();
}

test("a game between named players goes on", async ({ game }) => {
  await reopen(game, /Kalah.*Ama.*Zoé/);
  await game.expectPosition("4-4-0-5-5-0-0-6-6-6-5-5-2-0-S");
  await expect(game.pit("A")).toHaveAccessibleName(/Ama/);
  await expect(game.pit("a")).toHaveAccessibleName(/Zoé/);
});

test("a move that was taken back can be redone", async ({ game }) => {
  await reopen(game, "Awélé");
  await game.expectPosition("0-0-6-6-6-5-1-5-5-5-5-4-0-0-N");
  await game.button("Redo").click();
  await game.expectPosition("1-0-6-6-6-5-1-0-6-6-6-5-0-0-S");
});

test("a waiting chain can be sown on", async ({ game }) => {
  await reopen(game, /Bantumi.*1 – 0.*Unfinished/);
  await game.play("r");
  await game.expectPosition("3-3-3-3-3-0-4-0-4-4-4-4-1-0-S-f");
});

test("a series keeps its score", async ({ page, game }) => {
  await reopen(game, /Bantumi.*0 – 0.*Unfinished/);
  await game.expectPosition("0-2-1-1-1-1-1-1-1-1-1-1-0-0-N");
  await expect(page.getByText("1 win")).toBeVisible();
});

test("a finished game replays to its end", async ({ game }) => {
  await reopen(game, /Oware.*Sapling wins/, "Replay");
  await game.button("Last move").click();
  await game.expectPosition("5-5-5-5-4-0-5-5-5-5-4-0-0-0-X");
});

test("the settings and the new-game form are as they were left", async ({ page, game }) => {
  await page.goto("./");
  await game.menu("Settings");
  for (const label of ["Dark", "Fast", "Hand over"]) {
    await expect(game.dialog.getByLabel(label, { exact: true })).toBeChecked();
  }
  await expect(game.dialog.getByLabel("Sounds")).not.toBeChecked();
  await game.button("Close").click();
  await game.button("New game").click();
  await expect(game.answer("Game")).toContainText("Kalah");
  await expect(page.getByLabel("The other player’s name")).toHaveValue("Zoé");
});

test("the lesson is still finished", async ({ page, game }) => {
  await page.goto("./");
  await game.train("Learn to play");
  await expect(page.getByRole("button", { name: /Done$/ })).toHaveAccessibleName(/^Kalah/);
});

test("the puzzle is still solved", async ({ page, game }) => {
  await page.goto("./");
  await game.train("Puzzles");
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
  await game.unfold("Easy");
  await expect(game.button("1 Done")).toBeVisible();
});

test("the last analysis opens with its comment", async ({ page, game }) => {
  await reopen(game, "My last analysis", "Open");
  await expect(page.getByText("A quiet start").first()).toBeVisible();
});

test("what was set aside, and the marks of advice given, are kept", async ({ page, game }) => {
  await page.goto("./");
  await game.play("C");
  await expect.poll(() => storedMoves(page)).toContain("BeEbC");
  const marks = Object.entries(PROFILE.indexedDB.entries).filter(([key]) => /^(aside|told)\//.test(key));
  expect(marks).toHaveLength(3);
  expect(await storage(page)).toMatchObject(Object.fromEntries(marks));
});
