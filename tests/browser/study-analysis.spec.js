// The review, the analysis board, the position editor and records.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/game.js";
import { deliver, recordPath } from "../support/study.js";

const BANTUMI = "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S";
const current = (page) => page.locator(".moves [aria-current]");

async function exported(game) {
  await game.button("Export").click();
  const text = await game.page.getByLabel("Record of the game").inputValue();
  await game.button("Close").click();
  return text;
}

test("the start of Bantumi shows the true value of every opening", async ({ page, game }) => {
  await game.open("rules=bantumi");
  await game.menu("Analysis");
  const proved = page.locator(".note.certain");
  await expect(proved).toHaveText(["−12", "−16", "−10", "−2", "+2", "0"], { timeout: 60_000 });
  await expect(game.pit("E")).toHaveAccessibleName(/Score \+2, proved/);
  await expect(page.locator(".best-lines li")).toHaveText([/^\+2E/, /^0F/, /^−2D/]);
  await game.expectAccessible();
  await game.play("D");
  await expect(proved).toHaveText(["−2", "−8", "−2", "−2", "−2"], { timeout: 60_000 });
});

test("variations are played, stepped through by key, promoted and deleted", async ({ page, game }) => {
  await game.open("rules=oware&moves=BeE");
  const position = await game.position();
  await game.menu("Analysis");
  await expect(page.locator(".note:not(.certain)")).toHaveCount(5);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(current(page)).toHaveText("B");
  await game.play("a");
  await expect(current(page)).toHaveText("1...a");
  await page.keyboard.press("ArrowUp");
  await expect(current(page)).toHaveText("e");
  await page.keyboard.press("End");
  await game.expectPosition(position);
  await page.getByRole("button", { name: "1... a" }).or(game.button("1...a")).click();
  await page.getByText("Annotate").click();
  await page.getByLabel("Comment").pressSequentially("j is a letter");
  await game.button("Make main line").click();
  expect(await exported(game)).toContain("1. B a { j is a letter } ( 1... e 2. E ) *");
  await game.button("Delete move").click();
  expect(await exported(game)).toContain("1. B e 2. E *");
  await game.button("Back to the game").click();
  expect(await game.moves()).toBe("BeE");
});

test("an annotator marks moves, edits tags, follows the engine and undoes a deletion", async ({
  page,
  game,
}) => {
  await game.open("rules=oware&moves=BeE");
  await game.menu("Analysis");
  await page.getByText("Annotate").click();
  await game.button("?! Dubious").click();
  await page.locator(".best-lines .line").first().getByRole("button").nth(1).click();
  await expect(page.locator(".moves").getByRole("button")).toHaveCount(5);
  await page.getByRole("switch", { name: "Advice" }).uncheck();
  await expect(page.locator(".note")).toHaveCount(0);
  await game.button("B", page.locator(".moves")).first().click();
  await game.button("Delete 5 moves").click();
  await expect(page.getByText("5 moves were deleted.")).toBeVisible();
  await game.expectAccessible();
  await page.reload();
  await game.button("Undo delete").click();
  await page.getByRole("radio", { name: "Details" }).check();
  await page.getByLabel("Event").pressSequentially("Spring Cup");
  await game.expectAccessible();
  expect(await exported(game)).toMatch(/\[Event "Spring Cup"\][^]*\n1\. B e 2\. E\?! [a-f]/);
});

test("scores take the language's decimal mark, and stopping a chain has one", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, locale: "fr" });
  await page.goto("./#rules=kalah,seeds=6,chain=optional&moves=F");
  await expect(page).not.toHaveURL(/#/);
  await page.goto("./#/analysis");
  await expect(page.locator(".note")).toHaveText(/\d,\d/);
  await expect(page.locator(".best-lines")).toContainText(/S’arrêter.:.*\d,\d/);
  await page.close();
});

test("a review is one tap from the result, and offers to try again", async ({ page, game }) => {
  // South's F wins, and B throws the game away.
  const start = "0-1-0-1-1-4-2-2-4-5-0-0-15-13-S";
  await game.open(`rules=kalah&position=${start}&moves=B&end=south-resigned&north=3`);
  await game.button("Review", game.result).click();
  await expect(page.locator(".mistake")).toContainText(
    /Move 1: you played B.*It cost (about )?\d+ seeds\. The game turned here\./,
  );
  await game.expectPosition(start);
  await game.expectAccessible();
  await page.getByRole("radio", { name: "Moves" }).check();
  await expect(page.locator(".moves").getByRole("button")).toHaveAccessibleName(/A mistake that cost/);
  await page.getByRole("radio", { name: "Review" }).check();
  await page.getByRole("slider").press("End");
  await expect(game.button("Try again from here")).toHaveCount(0);
  await page.locator(".mistake").getByRole("button").click();
  await game.button("Try again from here").click();
  await expect(game.button("Hint")).toBeVisible();
  await game.expectPosition(start);
  await game.menu("My games");
  await expect(page.locator(".games li")).toHaveCount(2);
});

test("a review shows its progress and can be cancelled", async ({ page, game }) => {
  await game.open(`rules=oware&moves=${readFileSync(recordPath("bare-moves.ogn"), "utf8").trim()}`);
  await game.button("Review", game.result).click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await game.button("Cancel").click();
  await expect(game.button("Review the game")).toBeVisible();
  await game.button("First move").click();
  await expect(page.locator(".note")).toHaveCount(6);
});

test("a position is set up, then analysed or played", async ({ page, game }) => {
  await game.open("rules=bantumi");
  await game.menu("Analysis");
  await game.button("Set up").click();
  await game.expectPosition(BANTUMI);
  await game.button("Clear the board").click();
  await expect(game.button("Play")).toBeDisabled();
  for (const pit of "AAAfe") await game.pit(pit).click();
  await page.getByLabel("Take one").check();
  await game.pit("A").press("Enter");
  await page.getByLabel("Store of South").fill("5");
  await page.getByRole("radio", { name: "North" }).check();
  const position = "2-0-0-0-0-0-0-0-0-0-1-1-5-0-N";
  await game.expectPosition(position);
  await game.expectAccessible();

  await page.getByLabel("Position as text").fill("99-0");
  await expect(page.locator(".panel-foot")).toContainText("A position is 12 pits");
  await page.getByLabel("Position as text").fill(position);
  await game.button("Analyse").click();
  await expect(page.locator(".note.certain")).toHaveCount(2);
  await game.button("Back").click();
  await game.button("Play").click();
  await expect(game.button("Hint")).toBeVisible();
  await game.expectPosition(position);
});

test("a file is imported and exported whole, and a bad one changes nothing", async ({ page, game }) => {
  await game.open("rules=bantumi");
  await game.openImport();
  await page.getByLabel("Choose a file").setInputFiles(recordPath("illegal-move.ogn"));
  await expect(game.dialog.getByRole("alert")).toHaveText(
    "Line 7: Move 2, A, is illegal. That pit is empty.",
  );
  await game.expectPosition(BANTUMI);
  await game.expectAccessible();
  await page.getByLabel("Choose a file").setInputFiles(recordPath("comments-and-variations.ogn"));
  await expect(page.locator(".moves")).toContainText("A bad idea? Face facts.");
  await expect(page.locator(".table")).toBeFocused();

  await game.button("Export").click();
  await game.expectAccessible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Save as a file").click(),
  ]);
  expect(download.suggestedFilename()).toEqual(expect.stringMatching(/oware.*\.ogn$/));
  const saved = readFileSync(await download.path(), "utf8");
  await game.button("Close").click();
  await deliver(page, "paste", BANTUMI);
  await game.expectPosition(BANTUMI);
  await deliver(page, "drop", saved, true);
  await expect(page.locator(".moves")).toContainText("feed (a)");
  expect(await exported(game)).toBe(saved);
});

test("pasted games can be chosen among, their markup stays text, and changes outlive a reload", async ({
  page,
  game,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  await game.open("rules=bantumi");
  await game.menu("Analysis");
  await expect(page.locator(".moves")).toBeVisible();
  await deliver(page, "paste", "Hello there");
  await expect(game.dialog.getByRole("alert")).toContainText("There is no game");
  await page.getByLabel("Game, moves or position").fill(`1. C F *\n[South "${markup}"]\n1. A {${markup}}`);
  await page.getByRole("combobox").selectOption("Kalah");
  await game.button("Open").click();
  await game.button("Open", game.dialog.getByRole("listitem").nth(1)).click();
  await expect(page.locator(".moves")).toContainText(markup);
  await expect(page.locator(".near .name")).toContainText("<img src=x");
  await expect(page.locator("img")).toHaveCount(0);
  await game.play("B");
  await expect(current(page)).toHaveText("1.B");

  await page.goto("./");
  await game.menu("My games");
  await page.getByRole("searchbox").fill("onerror");
  await game.button("Open").click();
  await expect(page.locator(".moves").getByRole("button")).toHaveCount(2);
});

test("an engine that cannot start is reported, and the board still works", async ({ page, game }) => {
  await page.route("**/worker_bg.wasm", (route) => route.fulfill({ status: 404 }));
  await game.open("rules=kalah");
  await game.menu("Analysis");
  await expect(page.getByRole("alert")).toContainText("The computer cannot analyse");
  await game.play("C");
  await expect(current(page)).toHaveText("C");
});

test("Undo in the editor brings back a position that another game has wiped", async ({ game, page }) => {
  await page.goto("./#/editor");
  await game.pit("C").click();
  await expect(game.button("Undo")).toBeEnabled();
  const edited = await game.position();
  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption({ label: "Togyzkumalak" });
  await game.pit("I").waitFor();
  await game.button("Undo").click();
  await game.expectPosition(edited);
});
