// Lessons, hints and puzzles.

import { expect, test } from "../support/game.js";
import { puzzlesOf } from "../support/study.js";

const LESSONS = {
  "Mancala (Bantumi)": ["E", "D", "B", "B", "F"],
  Kalah: ["E", "D", "B", "F"],
  Avalanche: ["E", "D", "A", "B", "F"],
  Awélé: ["E", "D", "E", "C", "F", "F"],
  "Oware (Abapa)": ["E", "D", "E", "C", "C", "F", "F"],
};

test("the first visit offers a lesson, which forgives a wrong move and leads to a game", async ({
  page,
  game,
}) => {
  await game.moreGames();
  await game.choose("Game", "Kalah");
  await game.button("Teach me").click();
  await expect(page.locator(".suggested")).toHaveAttribute("data-pit", "E");
  await game.expectAccessible();
  await game.button("Skip").click();

  await expect(page.getByRole("heading", { name: "A free turn" })).toBeVisible();
  const start = await game.position();
  await game.play("F");
  await expect(page.locator(".card")).toContainText("Not that one.");
  await expect(page.locator(".suggested")).toHaveAttribute("data-pit", "D");
  await game.expectPosition(start);

  // The free turn that solves the step cannot be played.
  await game.play("D");
  await expect(page.locator(".card.solved")).toBeVisible();
  const solved = await game.position();
  await game.pit("F").click({ force: true });
  await game.expectPosition(solved);

  await game.button("Next").click();
  await game.button("Skip").click();
  await game.button("Play").click();
  await game.expectPosition("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  await expect(page.locator(".far .name")).toHaveText("Seedling");
});

test("every lesson can be finished, is remembered, and leaves the game as it was", async ({ page, game }) => {
  await game.open("rules=kalah&moves=C");
  const position = await game.position();
  await game.train("Learn to play");
  for (const [name, steps] of Object.entries(LESSONS)) {
    await page.getByRole("button", { name: new RegExp(`^${name.split(" ")[0]}`) }).click();
    for (const [index, moves] of steps.entries()) {
      await game.play(moves);
      await expect(page.locator(".card.solved .words")).not.toContainText("lesson.");
      await game.button(index + 1 < steps.length ? "Next" : "Back").click();
    }
  }
  await game.button("Back").click();
  await game.button("Back to the game").click();
  await game.expectPosition(position);
  await page.reload();
  await game.train("Learn to play");
  await expect(page.getByRole("button", { name: /Done$/ })).toHaveCount(5);
  await game.expectAccessible();
});

test("a hint gives the idea, and then marks a pit and says why", async ({ page, game }) => {
  await game.open("rules=kalah&position=0-1-0-4-0-3-1-0-0-9-0-0-11-19-S");
  await game.button("Hint").click();
  await expect(game.message).toHaveText("Look for a capture. Tap Hint again for the move.");
  await expect(page.locator(".suggested")).toHaveCount(0);
  await game.button("Hint").click();
  await expect(game.message).toHaveText("Try the marked pit. It captures 10 seeds.");
  await expect(page.locator(".suggested")).toHaveAttribute("data-pit", "B");
});

test("a puzzle takes back other moves, answers its solution, and stays solved", async ({ page, game }) => {
  const puzzles = puzzlesOf("oware");
  const { position, solution, goodTries } = puzzles[47];
  await game.open("rules=oware");
  await game.train("Puzzles");
  await expect(page.getByText(`0 of ${puzzles.length} solved`)).toBeVisible();
  await game.expectAccessible();
  await game.unfold("Hard");
  await game.button("48").click();
  await game.expectPosition(position);

  await page.locator(`[data-pit="${goodTries[0]}"]`).click();
  await expect(page.locator(".card")).toContainText("Not bad, but you can do better.");
  await game.expectPosition(position);
  await game.playable
    .and(page.locator(`:not([data-pit="${solution[0]}"], [data-pit="${goodTries[0]}"])`))
    .first()
    .click();
  await expect(page.locator(".card")).toContainText("Not that one.");
  await game.expectPosition(position);
  expect(await game.hintAtPit()).toBe(solution[0]);
  await expect(page.locator(".suggested .letter")).toHaveText(solution[0]);
  await game.play(solution.replace(/[a-f]/g, ""));
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await game.expectAccessible();
  await game.button("Next").click();
  await expect(page.getByRole("heading", { name: "Your move" })).toBeVisible();
  const next = await game.position();

  await page.reload();
  await game.expectPosition(next);
  await game.button("Back").click();
  await expect(page.getByText(`1 of ${puzzles.length} solved`)).toBeVisible();
  await game.unfold("Hard");
  await expect(game.button("48 Done")).toBeVisible();
});

test("another move that wins solves a puzzle too", async ({ page, game }) => {
  await page.goto("./#/puzzles/oware/28");
  await game.play("FF");
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await expect(page.locator(".card")).toContainText("That wins too");
});

test("the puzzle of the day changes at midnight", async ({ page, game }) => {
  // A false clock cannot cancel the real one's timers, so it is there from the start.
  await page.clock.setFixedTime("2030-05-01T00:00");
  await game.open("rules=kalah");
  const seen = [];
  for (const time of ["2030-05-01T00:10", "2030-05-01T23:50", "2030-05-02T00:10"]) {
    await page.clock.setFixedTime(time);
    await page.goto("./#/puzzles");
    await page.getByRole("button", { name: /^Puzzle of the day/ }).press("Enter");
    seen.push(await game.position());
    await page.goto("./#/learn");
  }
  expect(seen[1]).toBe(seen[0]);
  expect(seen[2]).not.toBe(seen[0]);
});
