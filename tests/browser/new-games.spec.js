// Congkak, Sungka, Bao and Ô ăn quan at the table, and a family's own rules.

import { expect, fixture, test } from "../support/game.js";
import { deliver } from "../support/study.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const arrow = (page, letter) => page.locator(`[data-direction="${letter}"]`);

/** Follows the marks of a lesson's step until it is done. */
async function doStep(page) {
  const next = page.locator(".card.solved, .direction.advised, .choices .primary, .pit.suggested.playable");
  const solved = page.locator(".card.solved");
  while (
    (await next
      .first()
      .waitFor()
      .then(() => solved.count())) === 0
  ) {
    const advised = page.locator(".direction.advised, .choices .primary");
    await ((await advised.count()) ? advised : page.locator(".pit.suggested"))
      .first()
      .tap({ timeout: 1000 })
      .catch(() => {});
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [locale, name] of [
    ["id-ID", "Congklak"],
    ["sw-TZ", "Kujifunza"],
    ["vi-VN", "Ô ăn quan"],
  ]) {
    test.describe(() => {
      test.use({ locale });

      test(`a newcomer in ${locale} is taught ${name}, and the computer answers in it`, async ({
        game,
        page,
      }) => {
        await page.clock.install();
        await page.goto("./");
        await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
        await page.locator(".start").last().tap();
        await page.locator(".dots i").first().waitFor();
        for (let left = await page.locator(".dots i").count(); left > 0; left--) {
          // The pit that has to be found is shown after a while.
          await page.clock.fastForward(7000);
          await doStep(page);
          await page.locator(".card .primary").tap();
          await expect(page.locator(".card.solved")).toHaveCount(0);
        }
        await page.locator(".pit.suggested").tap();
        if (await arrow(page, "L").count()) await arrow(page, "L").tap();
        await expect(page.locator(".moon .pit.played")).not.toHaveCount(0);
        await game.rest();
      });
    });
  }

  test("a pit of Bao takes a tap and an arrow, and a refused one says why", async ({ game, page }) => {
    await game.open("rules=bao");
    await game.pit("A5").tap({ force: true });
    await expect(game.message).toHaveText("The house has to wait while another pit can be played.");
    await game.pit("A6").tap();
    await arrow(page, "L").tap();
    await expect(game.message).toContainText("Player 2 can capture, and so must.");
    await expect(game.pit("A5")).toHaveAccessibleName("Pit A5, Player 1: 7 seeds. House");
    await game.expectAccessible();
  });
});

test("the keyboard and the mouse pick a direction", async ({ game, page }) => {
  await game.open("rules=oanquan");
  await page.keyboard.press("3");
  await expect(arrow(page, "L")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.rest();
  await game.playable.first().locator('[data-half="R"]').click();
  await game.rest();
  expect(await game.moves()).toMatch(/^CL[a-e]R$/);
});

test("the first choice of Congkak shows nowhere until the second is made", async ({ game, page }) => {
  await game.open("rules=congkak");
  await expect(game.message).toContainText("Player 2, look away!");
  await game.pit("C").focus();
  await page.keyboard.press("Enter");
  await expect(game.message).toHaveText("Player 1 has chosen in secret. Player 2 to move.");
  await expect(game.pit("C")).not.toBeFocused();
  await page.reload();
  await expect(game.pit("C")).toHaveAccessibleName("Pit C, Player 1: 7 seeds");
  await expect(game.pit("C").locator("[data-seed]")).toHaveCount(7);
  expect(await game.moves()).toBe("");
  await game.play("e");
  await game.rest();
  expect(await game.moves()).toBe("Ce");
});

test("a transcript of Bao is shown as its players write it, with chances for scores", async ({
  game,
  page,
}) => {
  await game.open("rules=kalah");
  await game.menu("Analysis");
  await deliver(page, "paste", fixture("bao-as-players-write.txt"));
  await expect(page.locator(".moves").getByRole("button")).toContainText(["A6L*", "a5R", "A8R", ">"]);
  await expect(page.locator(".best-lines .badge").first()).toHaveText(/^\d+%$/);
});

test("our rules become a card, travel as a link, and are the rules that the page tells", async ({
  game,
  page,
}) => {
  await game.moreGames();
  await game.dialog.getByRole("button", { name: /^Our rules/ }).click();
  await page.getByLabel("A name for these rules").fill("Nana’s <way>");
  await page.getByLabel("Seed stays").check();
  await page.getByLabel("Clockwise", { exact: true }).check();
  await game.expectAccessible();
  const link = await page.getByLabel("Link to these rules").inputValue();

  await page.goto("about:blank");
  await page.goto(link);
  await game.button("Keep these rules").click();
  await expect(game.dialog.locator(".our-card .chosen")).toContainText("Nana’s <way>");
  await game.button("Play", game.dialog).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nana’s <way>");
  expect((await game.centre("A")).x).toBeGreaterThan((await game.centre("F")).x);
  await game.button("Rules").click();
  for (const words of ["store on their left", "one by one, clockwise", "Your own seed stays"]) {
    await expect(game.dialog).toContainText(words);
  }
});
