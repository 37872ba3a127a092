// Tab and Shift+Tab reach every control of every screen and dialog.

import { openPost } from "../support/element.js";
import { expect, test } from "../support/game.js";
import { test as hosted } from "../support/hosts.js";
import { missedByTab } from "../support/tabbing.js";

async function expectEveryControlReached(page, where) {
  const missed = await missedByTab(
    (script, argument) => page.evaluate(script, argument),
    (backwards) => page.keyboard.press(backwards ? "Shift+Tab" : "Tab"),
  );
  expect.soft(missed, where).toEqual([]);
}

/** Goes to an address, waits for something that only its screen has, and walks it. */
async function walkAddress(page, address, landmark) {
  await page.goto(`./#${address}`);
  await page.locator(landmark).first().waitFor();
  await expectEveryControlReached(page, address);
}

test("the table: at the welcome, in play, at a question, paused and at a result", async ({ game, page }) => {
  await page.goto("./");
  await game.button("Play").waitFor();
  await expectEveryControlReached(page, "the welcome");
  for (const [link, button] of [
    ["rules=togyzkumalak&moves=Aa", "Hint"],
    ["rules=bantumi,chain=optional&moves=A&typo=1", "Sow on"],
    ["rules=awele&moves=Aa&north=2&end=south-resigned", "Rematch"],
  ]) {
    await game.open(link);
    await game.button(button).waitFor();
    await expectEveryControlReached(page, link);
  }
  await game.open("rules=kalah&clock=600");
  await game.play("A");
  await game.rest();
  await expectEveryControlReached(page, "a running clock");
  await game.button("Pause").click();
  await game.button("Resume").waitFor();
  await expectEveryControlReached(page, "a paused game");
});

test("every other screen", async ({ game, page }) => {
  await game.open("rules=oware&moves=BeEb&end=south-resigned");
  await game.menu("My games");
  await game.button("Replay").click();
  await page.locator(".tools .progress").waitFor();
  await expect(game.dialog).toHaveCount(0);
  await expectEveryControlReached(page, "a replay");
  await walkAddress(page, "/learn", ".game-card");
  await walkAddress(page, "/learn/oware/1", "[data-pit].playable");
  await walkAddress(page, "/puzzles", "main .themes");
  await walkAddress(page, "/puzzles/kalah/1", "[data-pit].playable");
  await walkAddress(page, "/train", ".today");
  await walkAddress(page, "/analysis", "[data-pit].playable");
  for (const tab of ["Review", "Details"]) {
    await page.getByRole("radio", { name: tab }).check();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expectEveryControlReached(page, `the analysis board's ${tab}`);
  }
  await walkAddress(page, "/analysis/export", "dialog[open]");
  await walkAddress(page, "/editor", ".editing [data-pit]");
  await walkAddress(page, "/print/puzzles/oware/easy", ".printable .answers");
  await walkAddress(page, "/print/rules/oware", ".printable:not(:has(.answers))");
});

test("every dialog", async ({ game, page }) => {
  await game.open("rules=oware&moves=BeEb");
  for (const name of ["menu", "new", "rules", "settings", "games", "players", "import", "share"]) {
    await page.goto(`./#/${name}`);
    const dialog = page.locator(`dialog[open][data-name=${name}]`);
    await dialog.evaluate((dialog) => dialog.querySelectorAll("details").forEach((it) => (it.open = true)));
    await expectEveryControlReached(page, name);
  }
  await game.button("Picture").click();
  await expectEveryControlReached(page, "sharing a picture");
  await game.button("Embed").click();
  await game.dialog.locator("[data-position]").waitFor();
  await expectEveryControlReached(page, "sharing a snippet");
});

hosted("an embedded game, replay and puzzle", async ({ page, blog }) => {
  for (const mode of ["play", "replay", "puzzle"]) {
    const board = await openPost(page, blog, `<mancala-game moves="Aa" mode="${mode}"></mancala-game>`);
    await board.locator('[data-pit="A"]').waitFor();
    await expectEveryControlReached(page, mode);
  }
});
