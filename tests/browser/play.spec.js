// Whole games, the new-game form, links and endings.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/game.js";

const VECTORS = readFileSync(new URL("../vectors/games.tsv", import.meta.url), "utf8")
  .split("\n")
  .map((row) => row.split("\t"));

function shortestGame(pattern) {
  return VECTORS.filter(([rules]) => pattern.test(rules)).sort((a, b) => a[1].length - b[1].length)[0];
}

for (const [rules, moves, end] of [/^bantumi$/, /seeds=3.*chain=optional/, /^awele,seeds=[34]/].map(
  shortestGame,
)) {
  test(`two people play ${rules} to the end`, async ({ game }) => {
    await game.open(`rules=${rules}`);
    await game.play(moves);
    await game.expectPosition(end);
    await expect(game.result.locator("strong")).toHaveText(end.split("-").slice(12, 14));
  });
}

for (const rules of ["bantumi", "oware"]) {
  test(`a person plays ${rules} against the computer to the end, then a rematch`, async ({ game }) => {
    test.slow();
    await game.open(`rules=${rules}&north=5`);
    await game.set("Instant");
    for (await game.rest(); !(await game.result.isVisible()); await game.rest())
      await game.playable.last().click();
    const [mine, theirs] = (await game.position()).split("-").slice(12, 14).map(Number);
    await expect(game.result).toContainText(
      ["Farmer wins!", "A draw!", "You win!"][Math.sign(mine - theirs) + 1],
    );

    await game.button("Rematch").click();
    await expect(game.page.locator(".far .player")).toContainText(theirs > mine ? "1 win" : "0 wins");
    await game.rest();
    await expect(game.playable.first()).toHaveAttribute("data-pit", /[a-f]/);
  });
}

test("the form sets rules, players and starter, and remembers them", async ({ game, page }) => {
  await game.moreGames();
  await game.choose("Play against", "Two players");
  await page.getByText("Names and who starts").click();
  await page.getByLabel("The other player’s name").fill("<b>Zoé</b>");
  await page.getByRole("radio", { name: "<b>Zoé</b>" }).check();
  await page.getByText("Customise").click();
  await page.getByRole("group", { name: "Seeds in each pit" }).getByLabel("4").check();
  await page.getByLabel("Your choice").check();
  await game.button("Play", game.dialog).click();
  await expect(game.message).toContainText("<b>Zoé</b> to move");
  await expect(page.locator(".far .player")).toHaveAttribute("aria-current", "true");

  await page.reload();
  await game.button("New game").click();
  await expect(game.dialog).toContainText("Seeds in each pit: 4 · Chain reaction: Your choice");
  await expect(page.getByLabel("The other player’s name")).toHaveValue("<b>Zoé</b>");
});

test("Avalanche starts shuffled, alike on both sides", async ({ game, page }) => {
  await game.moreGames();
  await game.choose("Game", "Avalanche");
  await game.button("Play", game.dialog).click();
  await expect(page.getByRole("heading", { name: "Avalanche" })).toBeVisible();
  const counts = (await game.position()).split("-");
  expect(counts.slice(0, 6)).toEqual(counts.slice(6, 12));
  expect(new Set(counts.slice(0, 6)).size).toBeGreaterThan(1);
});

test("a bad link says what is wrong and leaves a playable game", async ({ game, page }) => {
  for (const [link, cause] of [
    ["rules=<i>go", "no game “<i>go”"],
    ["rules=oware&moves=AaA", "Move 3, A, is illegal. That pit is empty."],
    ["position=1-2", "12 pits"],
    ["north=9", "not “9”"],
  ]) {
    await page.goto(`./#${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await game.play("D");
  await game.expectPosition(/-1-0-S$/);
});

test("a refused pit says why, and a hovered one what it would do", async ({ game }) => {
  await game.open("rules=oware&position=1-0-0-0-0-1-0-0-0-0-0-0-23-23-S");
  await expect(game.message).toContainText("must feed");
  for (const [pit, why] of [
    ["A", "seeds reach it"],
    ["B", "is empty"],
    ["c", "other player"],
  ]) {
    await game.pit(pit).click({ force: true });
    await expect(game.message).toContainText(why);
  }
  await game.open("rules=kalah&position=0-0-3-6-0-0-5-1-1-1-1-1-14-15-S");
  await game.pit("C").hover();
  await expect(game.message).toHaveText("This move wins 6 seeds.");
  await expect(game.board.locator(".gain")).toHaveText("+6");
});

test("a majority in Awélé offers to stop, and play may go on", async ({ game }) => {
  await game.open("rules=awele&position=4-0-0-0-0-1-1-0-0-3-0-1-24-14-S");
  await game.play("F");
  await expect(game.message).toContainText("Player 1 has more than half");
  await game.button("Stop").click();
  await expect(game.result).toContainText("The last seeds count for nobody");
  await game.button("Undo").click();
  await game.button("Play on").click();
  await game.play("d");
  await game.expectPosition(/-S$/);
  await expect(game.button("Stop")).toBeHidden();
});

test("resigning can be undone and redone, and the board flips", async ({ game }) => {
  await game.open("rules=kalah&moves=A");
  await game.menu("Resign as Player 2");
  await expect(game.result).toContainText("Player 1 wins!");
  await game.button("Undo").click();
  await game.expectPosition(/-N$/);
  await game.button("Redo").click();
  await expect(game.result).toContainText("Player 2 resigned.");
  await game.menu("Flip the board");
  expect((await game.centre("A")).y).toBeLessThan((await game.centre("a")).y);
});

test("the rules page describes the rule set in play", async ({ game }) => {
  for (const [rules, says, omits] of [
    ["bantumi,chain=optional", ["even if there are none", "you choose"], "harvest"],
    ["kalah,free-turn=off", ["the facing pit has seeds", "no free turns"], "move again"],
    ["awele", ["Nobody has to feed", "count for nobody"], "you must put a seed"],
    ["oware", ["you must put a seed", "harvests nothing"], "Nobody has to feed"],
  ]) {
    await game.open(`rules=${rules}`);
    await game.button("Rules").click();
    for (const sentence of says) await expect(game.dialog).toContainText(sentence);
    await expect(game.dialog).not.toContainText(omits);
    await expect(game.dialog.locator("figure svg").first()).toBeVisible();
    await game.button("Close").click();
  }
});

test("the rules give the seeds of the game on the table, not those of the usual start", async ({ game }) => {
  await game.open("rules=kalah&position=4-4-4-4-4-4-4-4-4-4-4-4-0-5-S");
  await game.button("Rules").click();
  await expect(game.dialog).toContainText("53 seeds");
});
