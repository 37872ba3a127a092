// My games as a library: collections, search, export and long imports.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/game.js";
import { storedMoves } from "../support/storage.js";
import { recordPath } from "../support/study.js";

const CLUB = `[Event "Spring Cup"] [Date "2024.04.01"] [South "Ama"] [North "Kofi"] 1. B e 1-0
[Event "Spring Cup"] [South "Kofi"] [North "Zoé"] 1. A a 0-1
[Variant "kalah"] [South "Zoé"] [North "Ama"] 1. C F *`;

const rows = (game) => game.dialog.getByRole("listitem");

async function importFile(game, name, contents) {
  await game.openImport();
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  await game.page.getByLabel("Choose a file").setInputFiles(file);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test.beforeEach(({ game }) => game.open("rules=kalah&moves=F&north=3&end=south-resigned"));

test("a file is a collection to search, annotate, rename, export and delete", async ({ page, game }) => {
  await importFile(game, "Club night.ogn", CLUB);
  await expect(rows(game)).toHaveText([/Ama against Kofi.*1-0.*Spring Cup.*2024\.04\.01/, /0-1/, /Kalah/]);
  await game.expectAccessible();
  await page.getByRole("searchbox").fill("zoé");
  await game.dialog.getByLabel("Result").selectOption("Won");
  await game.button("Open").click();
  await page.getByText("Annotate").click();
  await page.getByLabel("Comment").fill("A fine start");
  await page.goBack();
  await expect(rows(game)).toHaveText([/Kofi against Zoé.*With notes/]);

  await page.reload();
  await expect(rows(game)).toHaveText([/Club night.*3 games/, /Sapling wins/]);
  await game.button("Open").click();
  await page.getByLabel("Collection").fill("Spring 2024");
  const [name, text] = await downloaded(page, game.button("Export the collection"));
  expect([name, text.match(/Variant|A fine start/g)]).toEqual([
    "Spring-2024.ogn",
    ["Variant", "Variant", "A fine start", "Variant"],
  ]);
  await game.button("All games").click();
  await (await game.otherAction("Delete")).click();
  await expect(game.dialog.getByRole("status")).toHaveText("3 games deleted.");
  await game.button("Undo delete").click();
  await expect(rows(game).first()).toContainText("Spring 2024");
  await game.expectAccessible();
});

test("a finished game offers export, review and rematch from the list", async ({ page, game }) => {
  await game.menu("My games");
  await expect(rows(game)).toContainText("You resigned.");
  await expect(rows(game).getByRole("button")).toHaveText(["Replay", "More"]);
  const [name, text] = await downloaded(page, await game.otherAction("Export"));
  expect(name).toMatch(/^Level-3-kalah-\d{4}-\d\d-\d\d\.ogn$/);
  expect(text).toMatch(/\[Date "\d{4}\.\d\d\.\d\d"\][^]*\[Result "0-1"\]/);
  await game.button("Review", game.dialog).click();
  await expect(page.locator(".graph")).toBeVisible();
  await game.button("Back").click();
  await (await game.otherAction("Rematch")).click();
  await expect(page.getByText("1 win")).toBeVisible();
});

test("a long import shows its progress, and cancelling it leaves nothing", async ({ page, game }) => {
  await importFile(game, "all.ogn", `${readFileSync(recordPath("clean.ogn"), "utf8")}\n`.repeat(12_000));
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await game.button("Cancel").click();
  await expect(game.button("Open")).toBeVisible();
  await expect.poll(() => storedMoves(page)).toEqual(["F"]);
});

test("a record with a name for several games asks which is meant", async ({ page, game }) => {
  await importFile(game, "game.ogn", '[Variant "Awalé"]\n1. B e *');
  await expect(game.dialog.getByRole("alert")).toContainText("“Awalé” is a name for several games");
  await game.button("Awélé").click();
  await expect(page.locator(".title")).toContainText(/Analysis.*Awélé/);
});

test("a file in an older encoding keeps its names", async ({ page, game }) => {
  await importFile(game, "game.ogn", readFileSync(recordPath("kinds/windows-1251.ogn")));
  await expect(page.locator(".near .name")).toHaveText("Первый игрок");
});
