// The first visit, and a child who cannot read.

import { expect, test } from "../support/game.js";

/** Gives the page these voices, and notes who is asked to say what. */
function fakeVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => text && window.said.push(`${voice.voiceURI}: ${text}`);
}

const REMOTE = { voiceURI: "remote", lang: "en-US", localService: false, default: true };

test("the first visit shows the board and three pictures, and one tap plays Seedling", async ({
  game,
  page,
}) => {
  await page.goto("./");
  await expect(page.locator("main").getByRole("button")).toHaveText(["Play", "Two players", "Learn"]);
  await expect(page.locator("[data-seed]")).toHaveCount(36);
  await game.button("Play").click();
  await expect(page.locator(".far .name")).toHaveText("Seedling");
  await expect(page.locator(".pointer")).toBeVisible();
  await game.play("D");
  await expect(page.locator(".reward")).toHaveText("Again!");
  await expect(page.locator(".pointer")).toBeHidden();
  await page.reload();
  await game.expectPosition("3-3-3-0-4-4-3-3-3-3-3-3-1-0-S");
});

test("following the pointer and the bright button leads through a lesson into a game", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await page.goto("./");
  await game.button("Learn").click();
  for (let step = 1; step <= 5; step++) {
    await expect(page).toHaveURL(new RegExp(`/${step}$`));
    await page.clock.fastForward(7000);
    await expect(page.locator(".pointer")).toBeVisible();
    await page.locator(".pit.suggested").click();
    await page.locator(".card .primary").click();
  }
  await expect(page.locator(".far .name")).toHaveText("Seedling");
});

test("a lesson is read by an ordinary voice of the device, once that is asked for", async ({
  game,
  page,
}) => {
  await page.addInitScript(fakeVoices, [
    REMOTE,
    { voiceURI: "com.apple.speech.synthesis.voice.Bells", lang: "en-US", localService: true, default: true },
    { voiceURI: "french", lang: "fr-FR", localService: true, default: true },
    { voiceURI: "plain", lang: "en_GB", localService: true, default: false },
  ]);
  await page.goto("./#/learn/kalah/1");
  await game.button("Read aloud").click();
  await game.play("E");
  await expect
    .poll(() => page.evaluate(() => window.said))
    .toEqual([expect.stringMatching(/^plain: Your side is/), expect.stringMatching(/^plain: One seed fell/)]);
});

test("with only a server's voices, reading aloud is not offered", async ({ game, page }) => {
  await page.addInitScript(fakeVoices, [REMOTE]);
  await page.goto("./#/learn/kalah/1");
  await expect(game.button("Rules")).toBeVisible();
  await expect(game.button("Read aloud")).toHaveCount(0);
});
