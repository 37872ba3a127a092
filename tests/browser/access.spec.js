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
    await page.getByText("Names and who starts").click();
    await page.getByText("Customise").click();
    await game.expectAccessible();
    await game.open("rules=awele&moves=Aa&north=2&end=south-resigned");
    await game.expectAccessible();
    await game.open("rules=bantumi,chain=optional&moves=F&typo=1");
    await game.expectAccessible();
    for (const opener of ["Rules", "Menu"]) {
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
    await game.button("Replay").first().click();
    await game.expectAccessible();
  });
}
