// The screen, the speaker and the database over a long sitting.

import { expect, test } from "../support/game.js";
import { storedMoves } from "../support/storage.js";

test("the wake lock is taken on a gesture, and goes after idle minutes", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!navigator.userActivation.isActive || !window.allowed) throw new Error("Needs a gesture");
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await page.clock.install();
  await game.open("rules=oware");
  await page.evaluate(() => (window.allowed = true));
  expect(await held()).toBe(0);
  await game.play("A");
  await expect.poll(held).toBe(1);
  await page.clock.fastForward("06:00");
  await expect.poll(held).toBe(0);
  await game.play("a");
  await expect.poll(held).toBe(1);
});

test("audio is suspended when idle or muted, and comes back for the next move", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      createBufferSource() {
        window.notes += 1;
        return super.createBufferSource();
      }
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  await game.open("rules=oware");
  await game.play("A");
  await expect.poll(state).toBe("suspended");
  await page.evaluate(() => (window.notes = 0));
  await game.play("a");
  await expect.poll(state).toBe("running");
  await game.play("B");
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);

  // From here on no idle time passes, so only muting can suspend it.
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (action, millis) => later(action, millis > 1000 ? 1e6 : millis);
  });
  await game.play("b");
  await expect.poll(state).toBe("running");
  await game.set("Sounds", false);
  await expect.poll(state).toBe("suspended");
});

test("a closed database is opened again, and makes way for a newer version", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      window.connection = this;
      return transaction.apply(this, parts);
    };
  });
  const close = () => page.evaluate(() => window.connection.close());
  await game.open("rules=oware&moves=A");
  await close();
  await game.menu("My games");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
  await game.button("Close").click();
  await close();
  await game.play("a");
  await expect.poll(() => storedMoves(page)).toEqual(["Aa"]);
  const upgrade = () =>
    new Promise((resolve) => {
      const request = indexedDB.open("mancala", 2);
      request.onsuccess = request.onblocked = ({ type }) => resolve(type);
    });
  expect(await page.evaluate(upgrade)).toBe("success");
});

test("a hidden tab stops the analysis, which goes on when it is shown", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.request = /^\{"(Search|Cancel)"/.exec(message)?.[1] ?? window.request;
      postMessage.call(this, message);
    };
  });
  await page.goto("./#rules=oware");
  await game.menu("Analysis");
  await expect(page.locator(".note")).toHaveCount(6);
  for (const [hidden, request] of [
    [true, "Cancel"],
    [false, "Search"],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(() => page.evaluate(() => window.request)).toBe(request);
  }
});

for (const [title, hasEstimate, reminders] of [
  ["Safari 16 grants persistence and evicts anyway, so it reminds", false, 1],
  ["a browser that has truly granted persistence does not remind", true, 0],
]) {
  test(`${title} of a backup`, async ({ game, page }) => {
    await page.addInitScript((hasEstimate) => {
      navigator.storage.persist = navigator.storage.persisted = async () => true;
      if (!hasEstimate) delete StorageManager.prototype.estimate;
    }, hasEstimate);
    await game.open("rules=kalah&moves=A");
    await game.menu("Resign as Player 2");
    await expect(game.result).toBeVisible();
    await game.menu("Settings");
    await expect(game.button("Back up")).toBeVisible();
    await expect(game.dialog.getByText("This browser may clear saved games")).toHaveCount(reminders);
  });
}

test("a browser with no speech, wake lock, clipboard or storage manager still plays", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete window.speechSynthesis;
    for (const name of ["wakeLock", "clipboard", "storage", "vibrate", "userActivation", "share"]) {
      delete Navigator.prototype[name];
    }
  });
  await game.open("rules=kalah");
  await game.play("Aa");
  await game.menu("Share");
  await game.button("Copy link").click();
  await expect(game.dialog).toContainText("The browser refused.");
});

for (const hasTouch of [true, false]) {
  test.describe(() => {
    test.use({ hasTouch });

    test(`Vibration is ${hasTouch ? "offered with" : "left out without"} a touch screen`, async ({
      game,
      page,
    }) => {
      await page.goto("./#/settings");
      await expect(game.dialog.getByLabel("Sounds")).toBeVisible();
      await expect(game.dialog.getByLabel("Vibration")).toHaveCount(Number(hasTouch));
    });
  });
}

test.describe(() => {
  test.use({ hasTouch: true });

  test("seeds are felt until Vibration is switched off", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.pulses = 0;
      navigator.vibrate = (pattern) => Boolean((window.pulses += [pattern].flat().some(Boolean)));
    });
    const pulses = () => page.evaluate(() => window.pulses);
    await game.open("rules=kalah");
    await game.play("A");
    await expect.poll(pulses).toBeGreaterThan(0);
    await game.set("Vibration", false);
    const before = await pulses();
    await game.play("a");
    await game.rest();
    expect(await pulses()).toBe(before);
  });
});
