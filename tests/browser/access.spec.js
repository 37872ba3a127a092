// Keyboards and screen readers.

import { expect, test } from "../support/game.js";

test("a game is played to its end by keys and told in words", async ({ game, page }) => {
  await game.open("rules=bantumi,chain=optional&position=0-0-0-1-1-1-0-0-0-0-0-2-16-15-S");
  await expect(game.pit("D")).toHaveAccessibleName("Pit D, Player 1: 1 seed");
  await page.keyboard.press("b");
  await expect(game.spoken).toContainText("Player 1: 0, 0, 0, 1, 1, 1; 16 in the store.");

  await game.pit("E").focus();
  await page.keyboard.press("ArrowUp");
  await expect(game.pit("b")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(game.message).toContainText("It earns a free turn");
  await page.keyboard.press("Enter");
  await expect(game.spoken).toContainText("Player 1 sows 1 seed from pit F. Last seed in the store");

  for (const key of "4s6") {
    await game.rest();
    await page.keyboard.press(key);
  }
  await expect(game.spoken).toContainText(
    "A row is empty. Each player takes their own row. Player 1 wins! Score: Player 1 20, Player 2 16.",
  );
  await page.keyboard.press("u");
  await game.expectPosition(/-N$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ game, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await game.button("Play").waitFor();
    await game.expectAccessible();
    await game.button("More games").click();
    await page.getByText("Names and who starts").click();
    await page.getByText("Customise").click();
    await game.expectAccessible();
    await game.answer("Play against").click();
    await game.expectAccessible();
    await game.open("rules=awele&moves=Aa&north=2&end=south-resigned");
    await game.expectAccessible();
    await game.open("rules=avalanche&moves=A&north=2&end=north-resigned");
    await game.expectAccessible();
    await game.open("rules=bantumi,chain=optional&moves=F&typo=1");
    await game.expectAccessible();
    for (const opener of ["New game", "Menu"]) {
      await game.button(opener).click();
      await game.expectAccessible();
      await page.keyboard.press("Escape");
    }
    for (const sheet of ["Settings", "Share", "My games"]) {
      await game.menu(sheet);
      await game.expectAccessible();
      await game.button("Close").click();
    }
    await game.menu("My games");
    await game.button("More").first().click();
    await game.expectAccessible();
    await game.button("Replay").first().click();
    await game.expectAccessible();
  });
}

test("the focus outlives its element, and game keys work from the header", async ({ game, page }) => {
  const table = page.locator(".table");
  await game.open("rules=bantumi,chain=optional&position=2-1-3-0-1-2-3-2-1-4-2-3-6-6-S&moves=A&typo=1");
  await game.button("Dismiss").press("Enter");
  await expect(table).toBeFocused();
  await game.button("Sow on").press("r");
  await expect(table).toBeFocused();
  await game.menu("Resign as Player 1");
  await game.button("Rematch").press("u");
  await expect(table).toBeFocused();
  await game.button("Menu").press("u");
  await expect(game.button("Sow on")).toBeVisible();
  await game.menu("My games");
  await (await game.otherAction("Delete")).press("Enter");
  await expect(game.dialog).toBeFocused();
});

test("a new game is spoken, and so is the same refusal twice", async ({ game, page }) => {
  await page.goto("./");
  await game.button("Play").click();
  await expect(game.spoken).toContainText("Mancala (Bantumi): You against Seedling.");
  for (const count of [1, 2]) {
    await game.pit("a").press("Enter");
    await expect(game.spoken.getByText("That pit is in the other player’s row.")).toHaveCount(count);
  }
});

test("the chosen game is marked in forced colours", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.moreGames();
  const fills = await page.$$eval(".game-card", (labels) =>
    labels.map((label) => getComputedStyle(label).backgroundColor),
  );
  expect(fills.filter((fill) => fill !== fills[0])).toEqual(fills.slice(1));
  expect(new Set(fills).size).toBe(2);
});

for (const [width, height, font] of [
  [800, 330, 28],
  [320, 568, 28],
]) {
  test(`at ${width} x ${height} with ${font} px text, pits are 44 px and no control is lost or covered`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open("rules=bantumi,chain=optional&moves=Fs");
    await game.button("Undo").click();
    await page.evaluate((font) => (document.documentElement.style.fontSize = `${font}px`), font);
    const smallest = () =>
      page.$$eval("[data-pit] .target", (pits) =>
        Math.min(
          ...pits.flatMap((pit) => ["width", "height"].map((side) => pit.getBoundingClientRect()[side])),
        ),
      );
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100))),
    );
    await expect.poll(async () => Math.round(await smallest())).toBeGreaterThanOrEqual(44);
    for (const name of ["Undo", "Redo", "Hint", "Stop", "Sow on"])
      await expect(game.button(name)).toBeVisible();
    const faults = await page.$$eval(".board, .player, .message, main .button", (parts) => {
      const boxes = parts.map((part) => [part.textContent, part.getBoundingClientRect()]);
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return boxes
        .filter(
          ([, a]) => a.left < 0 || a.right > innerWidth || boxes.some(([, b]) => a !== b && overlap(a, b)),
        )
        .map(([text]) => text);
    });
    expect(faults).toEqual([]);
  });
}

test("a game deleted by keyboard hands the focus to the next row, or else the one before", async ({
  game,
  page,
}) => {
  for (const rules of ["kalah", "oware", "mangala", "ouril"]) await game.open(`rules=${rules}&moves=A`);
  await game.menu("My games");
  const rows = game.dialog.getByRole("listitem");
  await expect(rows).toHaveText([/Ouril/, /Mangala/, /Oware/, /Kalah/]);
  const focusedRow = page.locator("li:focus-within");
  await (await game.otherAction("Delete", rows.nth(1))).press("Enter");
  await expect(focusedRow).toContainText("Oware");
  await (await game.otherAction("Delete", rows.last())).press("Enter");
  await expect(rows).toHaveCount(2);
  await expect(focusedRow).toContainText("Oware");
});

test("the keyboard changes the game, and comes back to its answer", async ({ game, page }) => {
  await game.open("rules=kalah");
  await game.button("New game").click();
  await game.answer("Game").press("Enter");
  await page.getByRole("button", { name: /^Oware/ }).press("Enter");
  await expect(game.answer("Game")).toContainText("Oware");
  await expect(game.answer("Game")).toBeFocused();
});

test("a screen reader is told which pit a hint, a chain or a lesson marks", async ({ game, page }) => {
  await game.open("rules=kalah&position=0-0-3-0-0-0-1-1-1-1-1-1-9-9-S");
  await game.button("Hint").click();
  await expect(game.spoken).toContainText("Try pit C.");
  await expect(game.pit("C")).toHaveAccessibleName(/Marked\.$/);
  await game.open("rules=bantumi,chain=optional");
  await game.play("A");
  await expect(game.spoken).toContainText("The last seed is in pit D.");
  await page.goto("./#/learn/oware/1");
  const marked = await page.locator("[data-pit].suggested").getAttribute("data-pit");
  await expect(page.locator(".table [aria-live]")).toHaveText(`Pit ${marked} is marked.`);
});
