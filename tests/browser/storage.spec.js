// Nothing is lost: reloads, My games, backups, two tabs, and storage that fails.

import { readFileSync } from "node:fs";
import { expect, fixture, Game, test } from "../support/game.js";
import { storage, storedMoves } from "../support/storage.js";

const rows = (game) => game.dialog.getByRole("listitem");

async function restore(page, contents) {
  await page.goto("./#/settings");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await page.getByLabel("Restore").setInputFiles(file);
}

test("a closed tab comes back with its game, redo history and settings", async ({ game, page, context }) => {
  await game.open("rules=oware&moves=Aa");
  await game.set("Dark");
  await game.play("Bb");
  await game.button("Undo").click();
  await page.close();

  const again = new Game(await context.newPage());
  await again.page.goto("./");
  await expect(again.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  expect(await again.moves()).toBe("AaB");
  await again.button("Redo").click();
  expect(await again.moves()).toBe("AaBb");
});

test("a link or a new game discards nothing, and deleting can be undone", async ({ game, page }) => {
  await game.open("rules=kalah&moves=A");
  await game.open("rules=oware&north=3");
  await game.menu("Resign");
  await game.button("New game").click();
  await game.button("Play").click();
  await game.menu("My games");
  await expect(rows(game)).toHaveText([/Oware.*0 moves/, /Oware.*Sapling wins/, /Kalah.*1 move/]);
  await page.getByText("Results against the computer").click();
  await expect(page.getByRole("row", { name: /Oware/ }).getByRole("cell")).toHaveText(["3", "0", "0", "1"]);

  await (await game.otherAction("Delete", rows(game).last())).click();
  await expect(rows(game)).toHaveCount(2);
  await game.button("Undo delete").click();
  await expect(rows(game)).toHaveCount(3);
  await game.button("Resume", rows(game).last()).click();
  await game.play("a");
  await expect.poll(() => storedMoves(page)).toContain("Aa");
  expect(await storedMoves(page)).not.toContain("A");
});

test("a game of 700 moves plays, saves, reloads and replays", async ({ game, page }) => {
  const moves = fixture("long-awele-game.txt");
  await game.open(`rules=awele&moves=${moves.slice(0, 700)}`);
  await game.play(moves.slice(700));
  const position = await game.position();
  await page.reload();
  expect(await game.moves()).toBe(moves);
  await game.menu("My games");
  await (await game.otherAction("Replay")).click();
  await expect(page.locator(".table")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".progress")).toHaveText(`1 / ${moves.length}`);
  await game.button("Last move").click();
  await game.expectPosition(position);
});

test("two tabs follow each other's moves and settings", async ({ game, page, context }) => {
  await game.open("rules=oware&moves=A");
  const other = new Game(await context.newPage());
  await other.page.goto("./");
  await other.play("b");
  await game.expectPosition(await other.position());
  await game.play("C");
  await game.set("Dark");
  await expect(other.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await other.set("Sounds", false);
  await page.reload();
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await game.menu("Settings");
  await expect(game.dialog.getByLabel("Sounds")).not.toBeChecked();
  expect(await storedMoves(page)).toEqual(["AbC"]);
});

test("a backup restores on another device and merges with what is there", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  await game.open("rules=oware&moves=Aa");
  await game.menu("Settings");
  const download = page.waitForEvent("download");
  await game.button("Back up").click();
  expect((await download).suggestedFilename()).toMatch(/^mancala-backup-\d{4}-\d\d-\d\d\.json$/);
  const backup = readFileSync(await (await download).path());

  const device = new Game(await browser.newPage({ baseURL }));
  await device.open("rules=kalah&moves=F");
  for (const [file, outcome] of [
    [backup, "1 game added"],
    [backup, "0 games added"],
    ["<html>", "cannot be restored"],
    [fixture("backup-v1.json"), /1.partie ajoutée.*1.leçon.*réglages/],
  ]) {
    await restore(device.page, file);
    await expect(device.dialog.getByRole("status")).toContainText(outcome);
  }
  expect(await storedMoves(device.page)).toEqual(["Aa", "F", "Fsbs"]);
  await expect(device.dialog).toContainText("Zoé <b>");
  await expect(device.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await device.page.close();
});

test("damaged and newer data is reported and kept", async ({ game, page }) => {
  await game.open("rules=kalah");
  const newer = '{"version":99,"moves":["?"]}';
  await storage(page, [
    [(await storage(page)).current, newer],
    ["settings", "{oops"],
    ["game/1-a", 42],
  ]);
  await page.reload();
  await expect(page.locator(".notice")).toContainText([/settings.*damaged/, /newer version/]);
  await game.button("Play").click();
  await game.play("D");
  await game.menu("My games");
  await expect(rows(game).filter({ hasText: "cannot be opened" })).toHaveCount(2);
  expect(Object.values(await storage(page))).toEqual(expect.arrayContaining([newer, "{oops", 42]));
});

for (const [name, breakStorage] of [
  [
    "blocked",
    () => {
      for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException("Access is denied", "SecurityError");
          },
        });
      }
    },
  ],
  [
    "full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The quota is exceeded", "QuotaExceededError");
      };
    },
  ],
]) {
  test(`with storage ${name}, play goes on with a notice`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("./#rules=oware");
    await game.play("Aa");
    await expect(page.getByRole("alert")).toContainText(/cannot be saved \((Access|The quota)/);
    await expect(page).toHaveURL(/moves=Aa/);
    await page.reload();
    expect(await game.moves()).toBe("Aa");
  });
}

test("a move whose write is cut short by a reload is not lost", async ({ game, page }) => {
  await game.open("rules=oware&moves=A");
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = function () {
      this.addEventListener("abort", (event) => event.stopImmediatePropagation());
      this.abort();
    };
  });
  await game.play("a");
  await page.reload();
  expect(await game.moves()).toBe("Aa");
  expect(await storedMoves(page)).toEqual(["Aa"]);
});

/** Three games and a dark theme. */
async function useForAWhile(game) {
  for (const moves of ["A", "B", "C"]) await game.open(`rules=oware&moves=${moves}`);
  await game.set("Dark");
  await expect.poll(() => storedMoves(game.page)).toEqual(["A", "B", "C"]);
}

test("a database that opens late is said to be unread, and play meanwhile overwrites nothing", async ({
  game,
  page,
  context,
}) => {
  await useForAWhile(game);
  const late = new Game(await context.newPage());
  await late.page.addInitScript(() => {
    const { addEventListener } = EventTarget.prototype;
    const allowed = new Promise((resolve) => (window.letDatabaseOpen = resolve));
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener, options) {
      const held = (event) => allowed.then(() => listener(event));
      addEventListener.call(this, type, type === "success" ? held : listener, options);
    };
  });
  await late.page.goto("./");
  await expect(late.page.getByRole("alert")).toContainText(/cannot be read/, { timeout: 15_000 });
  await late.button("Play").click();
  await late.play("D");
  await late.page.evaluate(() => window.letDatabaseOpen());
  await expect(late.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await expect(late.page.locator(".notice")).toHaveCount(0);
  await expect.poll(async () => (await storedMoves(page)).map((moves) => moves[0])).toEqual([..."ABCD"]);
});

test("an export is refused while the games cannot be read, and whole once they can", async ({
  game,
  page,
}) => {
  await useForAWhile(game);
  await page.reload();
  await game.position();
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.mend = () => (IDBObjectStore.prototype.getAll = getAll);
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("The disk is busy", "UnknownError");
    };
  });
  await game.menu("My games");
  await game.button("Export all").click();
  await expect(game.dialog.getByRole("status")).toContainText("The disk is busy");
  await page.evaluate(() => window.mend());
  await game.button("Export all").click();
  await expect(game.dialog.getByRole("status")).toContainText("3 games are in your downloads");
});

test("when the browser clears the site's data, the tab stores again what it has", async ({
  game,
  page,
  context,
}) => {
  await useForAWhile(game);
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "indexeddb",
  });
  await expect(page.getByRole("alert").filter({ hasText: "has lost stored data" })).toBeVisible();
  expect(await game.moves()).toBe("C");
  await expect.poll(() => storedMoves(page)).toEqual(["A", "B", "C"]);
  await page.reload();
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
});

test("the bin outlives the tab, gives a game back, and is emptied after a question", async ({
  game,
  page,
  context,
}) => {
  await useForAWhile(game);
  await game.menu("My games");
  for (const left of [2, 1]) {
    await (await game.otherAction("Delete", rows(game).last())).click();
    await expect(rows(game)).toHaveCount(left);
  }
  await expect.poll(() => storedMoves(page)).toEqual(["C"]);
  await page.close();

  const later = new Game(await context.newPage());
  await later.page.goto("./#/games");
  await later.dialog.getByText("Bin", { exact: false }).first().click();
  await later.button("Bring back").last().click();
  await expect(later.dialog.getByRole("status")).toHaveText("The game is back.");
  await later.button("Empty the bin").click();
  await later.button("Delete for good").click();
  await expect(later.dialog.getByRole("status")).toHaveText("The bin is empty.");
  const games = Object.keys(await storage(later.page)).filter((key) => key.startsWith("game/"));
  expect([games.length, await storedMoves(later.page)]).toEqual([2, ["A", "C"]]);
});
