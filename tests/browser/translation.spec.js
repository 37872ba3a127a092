// Under a browser's translator, which replaces text nodes, the words still follow the game.

import { expect, test } from "../support/game.js";
import { puzzlesOf } from "../support/study.js";

/** Puts each text in « », in two `<font>` elements, as Chrome's translator would. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!/[a-z]{2}/i.test(text.data) || text.parentElement.closest("svg, font, textarea, option")) continue;
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = `«${text.data}»`;
    outer.append(inner);
    text.replaceWith(outer);
  }
}

test("a message is translated, and is replaced by the next", async ({ game, page }) => {
  await game.open("rules=oware");
  for (const [move, mover] of ["A1", "a2", "B1"]) {
    await page.mouse.move(0, 0);
    await expect(game.message).toHaveText(new RegExp(`^[^«]*Player ${mover} to move[^»]*$`));
    await page.evaluate(translate);
    await expect(game.message).toHaveText(new RegExp(`^«.*Player ${mover} to move.*»$`));
    await game.play(move);
  }
  await expect(page.locator(".near .name")).toHaveText("«Player 1»");
});

test("a puzzle says that it is solved, and the next screen opens", async ({ game, page }) => {
  const { solution } = puzzlesOf("kalah")[0];
  await page.goto("./#/puzzles/kalah/1");
  await game.rest();
  await page.evaluate(translate);
  await game.play(solution.replace(/[a-f]/g, ""));
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await page.evaluate(translate);
  await game.button("«Next»").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Puzzle (?!1$)\d+$/);
});
