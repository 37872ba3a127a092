// A browser profile that the second release made in real use, closed in the middle of a write, and the
// backup that it wrote a moment earlier. These tests see only what a player sees.

import { readFileSync } from "node:fs";
import { expect, fixture, Game, test } from "../support/game.js";
import { installProfile } from "../support/storage.js";

const PROFILE = JSON.parse(fixture("profile-v2-browser.json"));
/** Later on the day that the profile was made. */
const THAT_DAY = "2026-12-31T12:00Z";
const OURIL_AFTER_B = "4-0-5-5-5-5-4-4-4-4-4-4-0-0-N";
const OURIL_AFTER_B_E = "5-1-6-5-5-5-4-4-4-4-0-5-0-0-S";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.setSystemTime(THAT_DAY));

const rows = (game) => game.dialog.getByRole("listitem");
const row = (game, text) => rows(game).filter({ hasText: text });
const fileOf = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(`${fixture(name)}\n`) });

async function openProfile(game) {
  await installProfile(game.page, PROFILE);
  await game.page.goto("./");
}

async function restoreBackup(game) {
  await game.page.goto("./#/settings");
  await game.page.getByLabel("Restore").setInputFiles(fileOf("backup-v1-of-v2.json"));
  await expect(game.dialog).toContainText("14 games added");
  await expect(game.dialog).not.toContainText("Saving…");
  await game.button("Close").click();
}

async function reopen(game, text, button) {
  await game.menu("My games");
  await game.button(button, row(game, text)).click();
}

async function exportedRecord(game) {
  await game.button("Export").click();
  const text = await game.page.getByLabel("Record of the game").inputValue();
  await game.button("Close").click();
  return text.replace(/\s+/g, " ");
}

for (const [source, load] of [
  ["the profile", openProfile],
  ["its backup", restoreBackup],
]) {
  test.describe(source, () => {
    test.beforeEach(({ game }) => load(game));

    test("lists every game once, and none that was deleted", async ({ game, page }) => {
      await game.menu("My games");
      await expect(rows(game)).toHaveText([
        /Ama against Yaw.*Your turn/,
        /Nia against Tayo/,
        /Kalah.*Ama against Kofi.*Unfinished, 1 move/,
        /Kalah.*Ama against Kofi.*Kofi wins/,
        /Awélé.*Ama against Kofi.*Unfinished, 2 moves/,
        /Mangala: my analysis/,
        /Sapling wins.*With notes/,
        /league.*Incomplete.*3 games/,
        /Spring 2024.*3 games/,
        /Bantumi.*Ama wins/,
      ]);
      await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
    });

    test("has its settings and its new-game form", async ({ game, page }) => {
      await game.menu("Settings");
      for (const name of ["Dark", "Fast", "Hand over", "Pebbles in sand"]) {
        await expect(game.dialog.getByRole("radio", { name, exact: true })).toBeChecked();
      }
      await expect(game.dialog.getByLabel("Sounds")).not.toBeChecked();
      await page.goto("./#/new");
      await expect(game.answer("Game")).toContainText("Kalah");
      await expect(game.answer("Play against")).toContainText("Kofi");
      await expect(page.getByLabel("Minutes each")).toHaveValue("7");
      await expect(page.getByLabel("Seconds added each turn")).toHaveValue("2");
      await expect(page.getByLabel("Best of 3")).toBeChecked();
    });

    test("has its players, with their pictures, aids and score", async ({ game, page }) => {
      const radio = (name) => game.dialog.getByRole("radio", { name, exact: true });
      await game.menu("Players");
      await expect(page.getByLabel("Ama")).toBeChecked();
      await expect(page.getByRole("row", { name: "Kofi" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
      await page.getByLabel("Kofi").check();
      await game.button("Change").click();
      await expect(radio("Frog")).toBeChecked();
      await expect(radio("Red")).toBeChecked();
      await expect(page.getByLabel("Hints")).not.toBeChecked();
    });

    test("has Ama's stars, lesson, puzzles and puzzle of the day", async ({ game, page }) => {
      await page.goto("./#/new");
      await game.choose("Game", "Mancala");
      await game.answer("Play against").click();
      await expect(game.dialog.getByRole("img", { name: "2 stars" })).toBeVisible();
      await page.goto("./#/learn");
      await expect(page.getByRole("button", { name: /Done$/ })).toHaveAccessibleName(/^Kalah/);
      await page.goto("./#/puzzles/bantumi");
      await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
      await page.goto("./#/puzzles/kalah");
      await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
      await game.unfold("Easy");
      await expect(game.button("1 Done")).toBeVisible();
      await expect(page.getByRole("button", { name: /^Puzzle of the day/ })).toContainText("1 day in a row");
    });

    test("has the step of a lesson that Kofi played, so that the rest finish it", async ({ game, page }) => {
      await game.menu("Players");
      await page.getByLabel("Kofi").check();
      await page.goto("./#/learn/oware/2");
      for (const [index, move] of [..."DECCFF"].entries()) {
        if (index > 0) await game.button("Next").click();
        await game.play(move);
        await expect(page.locator(".card.solved")).toBeVisible();
      }
      await page.goto("./#/learn");
      await expect(page.getByRole("button", { name: /Done$/ })).toHaveAccessibleName(/^Oware/);
    });

    test("brings back the removed player with her puzzle", async ({ game, page }) => {
      await game.menu("Players");
      const undo = game.button("Undo", game.dialog);
      await expect(game.dialog).toContainText("Zoé");
      // A restore may bring her back by itself.
      if (await undo.isVisible()) await undo.click();
      await page.getByLabel("Zoé").check();
      await page.goto("./#/puzzles/kalah");
      await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
      await game.unfold("Easy");
      await expect(game.button("2 Done")).toBeVisible();
    });

    test("has the renamed collection, with its tags, results and notes", async ({ game }) => {
      await reopen(game, "Spring 2024", "Open");
      await expect(rows(game)).toHaveText([
        /Abena against Семёнов.*1-0.*Spring Cup.*2024\.04\.01/,
        /Семёнов against Efua.*0-1/,
        /Efua against Abena.*Kalah/,
      ]);
      await game.button("Open", rows(game).first()).click();
      expect(await exportedRecord(game)).toContain("1. B e { A solid answer } 2. E ( 2. A a ) 2... b 1-0");
    });

    test("knows the file of that collection when it is imported again", async ({ game, page }) => {
      await game.openImport();
      await page.getByLabel("Choose a file").setInputFiles(fileOf("club-night.ogn"));
      await expect(game.dialog).toContainText("These games were here already.");
      await game.button("All games").click();
      await expect(rows(game)).toHaveCount(10);
      await expect(row(game, "Spring 2024")).toContainText("3 games");
    });

    test("completes the unfinished import from its file", async ({ game, page }) => {
      await game.openImport();
      await page.getByLabel("Choose a file").setInputFiles(fileOf("league.ogn"));
      await expect(game.dialog).toContainText("407 games imported.");
      await game.button("All games").click();
      await expect(row(game, "league")).toContainText("410 games");
      await expect(row(game, "league")).not.toContainText("Incomplete");
    });

    test("has the resigned game's review, notes and deleted variation", async ({ game, page }) => {
      // Without an engine, only a review that was stored can show.
      await page.route("**/worker_bg.wasm", (route) => route.abort());
      await game.menu("My games");
      await (await game.otherAction("Review", row(game, "Sapling wins"))).click();
      await expect(page.locator(".mistake")).toContainText(/you played B|Ama played B/);
      await expect(page.locator(".mistake")).toContainText(/It cost \d+ seeds/);
      await page.getByRole("radio", { name: "Moves" }).check();
      await game.button("Undo delete").click();
      const record = await exportedRecord(game);
      for (const part of [
        "Kitchen table",
        "B+6?? { Too hasty }",
        "F b+2 { This wins }",
        "E { A dead end }",
      ]) {
        expect(record).toContain(part);
      }
      expect(record).toContain('[Result "0-1"]');
    });

    test("has the position from the editor", async ({ game, page }) => {
      await reopen(game, "Mangala: my analysis", "Open");
      await expect(page.getByText("From the book").first()).toBeVisible();
      await page.keyboard.press("Home");
      await game.expectPosition("2-0-3-0-0-1-0-4-0-0-1-1-5-7-N");
    });

    test("goes on with the game by link", async ({ game, page }) => {
      await reopen(game, "Ama against Yaw", "Resume");
      await game.play("B");
      await expect(game.button("Send my move")).toBeVisible();
      await page.goto("./#rules=oware&moves=FaBb&game=dc2718d416496755&view=south");
      await expect(game.message).toContainText("Yaw");
      expect(await game.moves()).toBe("FaBb");
      await game.menu("My games");
      await expect(rows(game)).toHaveCount(10);
    });

    test("goes on with game 2 of the timed match", async ({ game, page }) => {
      await reopen(game, /Kalah.*Kofi.*Unfinished, 1 move/, "Resume");
      await game.expectPosition("4-0-5-5-5-5-4-4-4-4-4-4-0-0-N");
      await expect(page.getByText("Game 2 of 3")).toBeVisible();
      await expect(page.getByText("1 win")).toBeVisible();
      await expect(game.pit("A")).toHaveAttribute("aria-label", /Kofi/);
      await expect(page.getByRole("timer").filter({ hasText: "7:02" })).toHaveCount(1);
      await expect(page.getByRole("timer").filter({ hasText: /6:[45]\d/ })).toHaveCount(1);
    });

    test("has the head start, and the move that was taken back", async ({ game }) => {
      await reopen(game, "Awélé", "Resume");
      await game.expectPosition("0-5-5-5-5-4-0-5-5-5-5-4-0-5-S");
      await game.button("Redo").click();
      await game.expectPosition("0-0-6-6-6-5-1-5-5-5-5-4-0-5-N");
    });

    test("backs up what was set aside", async ({ game, page }) => {
      await game.menu("Settings");
      const [download] = await Promise.all([page.waitForEvent("download"), game.button("Back up").click()]);
      expect(readFileSync(await download.path(), "utf8")).toContain("{oops");
    });
  });
}

test.describe("the profile's tab", () => {
  test.beforeEach(({ page }) => installProfile(page, PROFILE));

  test("opens its unwritten move, and stores it for other tabs", async ({ game, page, context }) => {
    await page.goto("./");
    await game.expectPosition(OURIL_AFTER_B_E);
    const other = new Game(await context.newPage());
    await other.page.goto("./");
    await other.expectPosition(OURIL_AFTER_B_E);
  });

  test("is not needed to open the game that was saved last", async ({ context }) => {
    const other = new Game(await context.newPage());
    await other.page.goto("./");
    await other.expectPosition(OURIL_AFTER_B);
  });

  test("can undo its deletion", async ({ game, page }) => {
    await page.goto("./");
    await game.menu("My games");
    await game.button("Undo delete").click();
    await expect(row(game, "Esi against Yaa")).toContainText(/Bestemshe.*2 moves/);
  });

  test("brings back the editor's draft on a reload", async ({ game, page, baseURL }) => {
    const { fragment, state } = PROFILE.history;
    await page.evaluate(([state, url]) => history.replaceState(state, "", url), [state, baseURL + fragment]);
    await page.reload();
    await game.expectPosition("1-2-3-0-0-0-0-0-0-3-2-1-9-8-S");
  });
});
