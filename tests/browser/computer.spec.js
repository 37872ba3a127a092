// The computer's worker: stale answers, undo, and failure.

import { expect, test } from "../support/game.js";

/** Holds searches back until `release()`, and loses every cancellation, so that old answers do come. */
function slowWorker() {
  const post = Worker.prototype.postMessage;
  const held = [];
  window.answers = 0;
  window.searches = () => held.length;
  window.release = () => held.splice(0).forEach((send) => send());
  Worker.prototype.postMessage = function (message, ...rest) {
    if (this !== window.worker)
      this.addEventListener("message", ({ data }) => (window.answers += data.includes('"Done"')));
    window.worker = this;
    if (String(message).includes('"Search"')) held.push(() => post.call(this, message));
    else if (!String(message).includes('"Cancel"')) post.call(this, message, ...rest);
  };
}

async function thinking(game) {
  await game.page.addInitScript(slowWorker);
  await game.open("rules=kalah&north=2");
  await game.play("A");
  await game.page.waitForFunction(() => window.searches() === 1);
}

async function deliverOldAnswer(page) {
  await page.evaluate(() => window.release());
  await page.waitForFunction(() => window.answers === 1);
}

test("after an undo, the old answer never appears", async ({ game, page }) => {
  await thinking(game);
  await game.button("Undo").click();
  await deliverOldAnswer(page);
  expect(await game.moves()).toBe("");
});

test("after a new game, the old answer never appears", async ({ game, page }) => {
  await thinking(game);
  await game.open("rules=kalah&moves=B");
  await deliverOldAnswer(page);
  expect(await game.moves()).toBe("B");
});

test("undo returns to the player's last decision, past free turns on either side", async ({ game }) => {
  await game.open("rules=kalah&moves=CFba&north=2");
  await game.button("Undo").click();
  expect(await game.moves()).toBe("C");
  await game.button("Undo").click();
  expect(await game.moves()).toBe("");
  await game.button("Redo").click();
  await game.button("Redo").click();
  expect(await game.moves()).toBe("CFba");
});

test("with four seeds circling, the computer agrees to end and count", async ({ game }) => {
  await game.open("rules=awele&position=1-0-0-1-0-0-1-0-0-1-0-0-20-24-S&north=4");
  await game.button("End and count").click();
  await expect(game.result).toContainText("Ended by agreement");
});

test("the computer plays on when it expects to gain", async ({ game }) => {
  await game.open("rules=awele&position=1-0-0-0-0-0-1-0-0-0-0-2-22-22-S&north=4");
  await game.button("End and count").click();
  await expect(game.message).toContainText("would rather play on");
});

test("between people, the other one has to agree", async ({ game }) => {
  await game.open("rules=oware&position=1-0-1-0-0-0-1-0-1-0-0-0-22-22-S");
  await game.button("End and count").click();
  await game.button("Agree").click();
  await game.expectPosition("0-0-0-0-0-0-0-0-0-0-0-0-24-24-X");
});

for (const [how, death] of [
  ["crashes", () => setTimeout(() => self.reportError(new Error("crash")))],
  ["goes silent", () => self.close()],
]) {
  test(`a worker that ${how} is restarted`, async ({ game, page }) => {
    const started = page.waitForEvent("worker");
    await game.open("rules=oware&south=1");
    await game.rest();
    const restarted = page.waitForEvent("worker");
    await (await started).evaluate(death).catch(() => {});
    await game.play("a");
    await restarted;
    await game.rest();
    expect(await game.moves()).toHaveLength(3);
  });
}

test("a worker that cannot start is reported, and two people can still play", async ({ game, page }) => {
  await page.route("**/worker*", (route) => route.abort());
  await game.open("rules=oware&south=3");
  await expect(game.message).toContainText("The computer cannot play");
  await game.button("Two players").click();
  await game.play("Aa");
  expect(await game.moves()).toBe("Aa");
});
