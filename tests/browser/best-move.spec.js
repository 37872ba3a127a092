// Best move, and what goes on from the analysis board: the explorer, a playout and a replay that plays itself.

import { expect, fixture, test } from "../support/game.js";
import { deliver } from "../support/study.js";

test.use({ viewport: { width: 390, height: 844 } });

/** Returns how many taps it took. */
async function keyIn(game, keys) {
  for (const key of keys.split(" ")) await game.button(key).click();
  return keys.split(" ").length;
}

test("a shuffled start takes seven taps, and its long turn is walked a step at a time", async ({
  page,
  game,
}) => {
  await page.goto("./#/best/avalanche");
  expect(await keyIn(game, "4 4 4 4 4 4")).toBe(6);
  await expect(page.locator(".asked")).toContainText("Both rows are alike.");
  await game.expectAccessible();
  await game.button("Best move").click();
  await expect(page.locator(".card .step")).toHaveText(/^1 of \d+$/, { timeout: 60_000 });
  const steps = Number((await page.locator(".card .step").textContent()).split(" ")[2]);
  const [, banked] = (await page.locator(".card").textContent()).match(/whole turn brings you (\d+) seeds/);
  await game.expectAccessible();
  for (let step = 1; step <= steps; step++) {
    await expect(page.locator(".card .step")).toHaveText(`${step} of ${steps}`);
    const pit = await page.locator(".pit.suggested").getAttribute("data-pit");
    await expect(page.getByRole("heading", { name: `Play pit ${pit}` })).toBeVisible();
    await game.button("Next").click();
  }
  await expect(page.locator(".card h2")).toHaveText(/What did your opponent play\?|You win!/);
  expect(Number((await game.position()).split("-")[12])).toBeGreaterThanOrEqual(Number(banked));
});

test("a middle game is keyed in, put right, and followed to its end", async ({ page, game }) => {
  await game.open("rules=kalah");
  await game.menu("Best move");
  expect(await keyIn(game, "0 0 0 0 2 0 +20 1 3 0 0 0 0 1 +20 0")).toBeLessThan(18);
  await expect(page.locator(".asked")).toContainText("That makes 47 seeds, but this game has 48.");
  await game.pit("F").click();
  await keyIn(game, "1");
  await game.expectPosition("0-0-0-0-2-1-3-0-0-0-0-1-21-20-S");
  await game.button("Best move").click();
  await expect(page.locator(".card")).toContainText("Play pit F");
  await expect(page.locator(".card")).toContainText("With best play it is a draw.");
  await game.play("FE");
  await page.reload();
  await expect(page.locator(".card")).toContainText("Play pit F");
  await game.play("F");
  await expect(page.locator(".card")).toContainText("A draw!");
  await game.button("New board").click();
  await expect(page.locator(".asked")).toContainText("Your pit A");
});

test("counts are pasted, and the opponent's move is asked for", async ({ page, game }) => {
  await page.goto("./#/best/oware");
  await game.pit("A").waitFor();
  await deliver(page, "paste", "1, 0, 2, 0, 3, 1, 17, 2, 2, 0, 1, 0, 1, 18");
  await page.getByRole("radio", { name: "Opponent" }).check();
  await game.expectPosition("1-0-2-0-3-1-2-2-0-1-0-1-17-18-N");
  await expect(page.locator(".asked")).toContainText("Opponent to move");
  await game.button("Best move").click();
  await expect(page.locator(".card")).toContainText("What did your opponent play?");
  await game.play("a");
  await expect(page.locator(".pit.suggested")).toBeVisible();
});

test("digits go to the text field by themselves, unless they would replace tapped counts", async ({
  page,
  game,
}) => {
  await page.goto("./#/best/kalah");
  await page.locator(".keypad").waitFor();
  await page.keyboard.type("0 0 0 0 2 1 21 3 0 0 0 0 1 20");
  await game.expectPosition("0-0-0-0-2-1-3-0-0-0-0-1-21-20-S");
  await game.button("Start again").click();
  await page.keyboard.type("1 x");
  await expect(page.locator(".panel-body .amiss")).toContainText("x");
  await game.button("Start again").click();
  await keyIn(game, "3 5 2 6 4 4");
  await page.keyboard.type("7");
  await game.expectPosition("3-5-2-6-4-4-3-5-2-6-4-4-0-0-S");
});

test.describe(() => {
  test.use({ impatient: true });

  test("typed counts are sent by Enter, and a double tap skips no step", async ({ page, game }) => {
    await page.goto("./#/best/kalah");
    await game.button("Type or paste the counts").click();
    await expect(page.getByRole("textbox")).toBeInViewport();
    await page.keyboard.insertText("0 0 0 0 2 1 21 3 0 0 0 0 1 20");
    await page.keyboard.press("Enter");
    await expect(page.locator(".card .step")).toHaveText("1 of 3");
    await game.button("Next").dblclick();
    await expect(page.locator(".card .step")).toHaveText("2 of 3");
    await page.locator(".pit.suggested").waitFor();
    await page.keyboard.press("Enter");
    await expect(page.locator(".card .step")).toHaveText("3 of 3");
  });
});

test("a capture of Bao's first stage names the end that its seeds enter", async ({ page, game }) => {
  await page.goto("./#/best/bao");
  await page.locator(".keypad").waitFor();
  await deliver(page, "paste", "0 0 2 0 0 0 0 1 2 2 2 2 2 2 2 2 15 0 0 0 0 0 2 0 0 2 2 2 2 2 2 2 2 14");
  await game.button("Best move").click();
  await expect(page.locator(".card")).toContainText(/From the (left|right) end\./);
});

test("on a phone the analysis board is large, and the annotator's tools wait to be asked for", async ({
  page,
  game,
}) => {
  await game.open("rules=kalah&moves=CFbaD");
  await game.menu("Analysis");
  await expect(page.locator(".best-lines li")).toHaveCount(3);
  const { width, height } = await game.board.boundingBox();
  expect(height).toBeGreaterThan(Math.max(0.45 * 844, width));
  await expect(page.locator(".moves .turn")).toHaveText(["CF", "ba", "D", ""]);
  await expect(page.getByLabel("Comment")).toBeHidden();
});

test("the explorer lists the moves of a collection, and a game is replayed from there by itself", async ({
  page,
  game,
}) => {
  await game.open("rules=oware");
  await game.openImport();
  await page.getByLabel("Game, moves or position").fill(fixture("club-night.ogn"));
  await game.button("Open").click();
  await game.button("Open", game.dialog.getByRole("listitem").first()).click();
  await page.getByRole("radio", { name: "Explorer" }).check();
  await expect(page.locator(".explorer tbody tr").first()).toBeVisible();
  await game.expectAccessible();
  await game.button("Replay").first().click();
  await expect(page.locator(".progress")).toHaveText(/^0 \//);
  await game.button("Play the moves").click();
  await expect(page.locator(".progress")).toHaveText(/^2 \//);
  await page.goBack();
  await expect(page.locator(".explorer")).toBeVisible();
});

test("a position is played out, and a move that loses the win is taken back", async ({ page, game }) => {
  await game.open("rules=kalah&position=0-1-0-5-0-3-1-2-0-9-0-0-13-14-S");
  await game.menu("Analysis");
  await game.button("Play it out").click();
  await expect(page.locator(".card")).toContainText("With best play you win by");
  await game.play("F");
  await expect(page.locator(".card")).toContainText("The win has slipped away");
  await game.expectAccessible();
  await game.button("Undo").click();
  await game.play("B");
  await expect(game.board).toHaveAttribute("data-position", /-S$/);
  await expect(page.locator(".card")).toContainText("With best play you win by");
});
