// Playing by link, between two devices.

import { pathToFileURL } from "node:url";
import { expect, Game, test } from "../support/game.js";
import { DIST } from "../support/server.js";
import { storedMoves } from "../support/storage.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** A share sheet that keeps what it is given, or fails with the error of this name. */
function addShareSheet(failure) {
  navigator.share = async ({ url }) => {
    if (failure) throw new DOMException("", failure);
    window.shared = url;
  };
}

test("a game goes back and forth, by clipboard and by share sheet", async ({
  page,
  game,
  browser,
  baseURL,
}) => {
  await page.goto("./?utm_source=news");
  await game.button("More games").click();
  await game.choose("Game", "Oware");
  await game.choose("Play against", "By link");
  await page.getByLabel("Your name").first().fill("Ama");
  await page.getByLabel("Your friend’s name").fill("Zoé <b>");
  await game.expectAccessible();
  await game.button("Play", game.dialog).click();
  await game.play("F");
  await expect(game.message).toHaveText("Now send the link to Zoé <b>.");
  await game.expectAccessible();
  await game.button("Send my move").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/#rules=oware&moves=F&game=\w+&south-name=Ama&north-name=.*&view=north$/);
  await game.open("rules=kalah&moves=A&north=1");

  const friend = new Game(await browser.newPage({ baseURL }));
  await friend.page.addInitScript(addShareSheet, null);
  await friend.page.goto(`${link}).`);
  await expect(friend.message).toHaveText("Ama sows 4 seeds.");
  await expect(friend.page.locator(".near .name")).toHaveText("Zoé <b>");
  await friend.play("a");
  await friend.button("Send my move").click();
  await expect(friend.message).toHaveText("Waiting for a link from Ama.");
  await page.goto(await friend.page.evaluate(() => window.shared));
  await game.expectPosition(await friend.position());
  await friend.page.close();

  await game.open("rules=bantumi&moves=A");
  await game.menu("My games");
  await expect(game.dialog.getByRole("listitem").first()).toContainText(/Ama against Zoé.*Your turn/);
  await page.goto(link);
  await expect(page.getByText("That link is an old one.")).toBeVisible();
  expect((await storedMoves(page)).filter((moves) => moves.startsWith("F"))).toEqual(["Fa"]);
});

for (const [failure, message] of [
  ["AbortError", "Now send the link to your friend."],
  ["NotAllowedError", "Waiting for a link from your friend."],
]) {
  test(`a share sheet that ends in ${failure} leaves "${message}"`, async ({ page, game }) => {
    await page.addInitScript(addShareSheet, failure);
    await game.open("rules=oware&moves=Fa&game=g&view=south");
    await game.play("A");
    await game.button("Send my move").click();
    await game.menu("Rules");
    await game.button("Close").click();
    await expect(game.message).toHaveText(message);
  });
}

test("without a clipboard, the link is shown to be copied by hand", async ({ page, game }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await game.open("rules=oware&moves=F&game=g&view=north");
  await game.play("a");
  await game.button("Send my move").click();
  await expect(page.getByLabel("Link to this game")).toHaveValue(/moves=Fa&game=g&view=south$/);
});

test("a link with ? for # opens its game once", async ({ page, game, baseURL }) => {
  await page.goto("./?rules=oware&amp;moves=Aa?utm_source=chat");
  await game.expectPosition("0-5-5-5-5-4-0-5-5-5-5-4-0-0-S");
  await expect(page).toHaveURL(baseURL);
  await game.play("B");
  await page.reload();
  expect(await game.moves()).toBe("AaB");
});

test("the page has a title, a description and a picture for previews", async ({ page, request }) => {
  await page.goto("./");
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await content("title"), await content("description")]).toEqual([
    "Mancala",
    expect.stringMatching(/move/),
  ]);
  const picture = await request.get(await content("image"));
  expect([...(await picture.body()).subarray(0, 3)]).toEqual([0xff, 0xd8, 0xff]);
});

test("the one-file copy shares a code that Import takes, and no link", async ({ page, game }) => {
  await page.goto(`${pathToFileURL(`${DIST}/mancala.html`)}#rules=oware&moves=F`);
  await game.menu("Share");
  const code = await page.getByLabel("Code of this game").inputValue();
  expect(code).toMatch(/^#rules=oware&moves=F&/);
  await game.open("rules=kalah");
  await game.openImport();
  await page.getByLabel("Game, moves or position").fill(code);
  await game.button("Open").click();
  await game.play("a");
  await expect(game.button("Send my move")).toBeVisible();
});
