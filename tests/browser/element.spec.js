// The element's attributes, members and events. guest.spec.js has its manners towards the page.

import { nextVersion, versionOf } from "../support/deploy.js";
import { heard, movesOf, openPost, setAttributes, stateOf } from "../support/element.js";
import { STRICTEST_CSP, example } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

test("the two lines play from another origin, under the strictest policy", async ({ page, blog }) => {
  const board = await openPost(page, blog, example("The element"), STRICTEST_CSP);
  expect(await stateOf(board)).toEqual({
    rules: "awele",
    position: START,
    moves: "",
    legal: [..."ABCDEF"],
    result: null,
  });
  expect(page.workers()).toHaveLength(0);
  await board.locator('[data-pit="A"]').click();
  await expect.poll(() => movesOf(board)).toMatch(/^A[a-f]$/);
  expect(await heard(page, "mancala-error")).toEqual([]);
});

test("the example of members and events runs", async ({ page, blog }) => {
  await openPost(page, blog, example("Members and events"));
  await expect(page.locator("output")).toHaveText(/^A[a-f]+$/);
});

test("a listener plays a whole game, and hears every move in order and one end", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game rules="kalah"></mancala-game>');
  const { moves, result, legal } = await board.evaluate((element) => {
    element.addEventListener(
      "mancala-move",
      ({ detail }) => detail.state.result || element.play(detail.state.legal[0]),
    );
    element.play("C");
    return element.state;
  });
  expect([legal, result.south + result.north, result.reason]).toEqual([[], 48, "empty-row"]);
  expect((await heard(page, "mancala-move")).map(({ move }) => move).join("")).toBe(moves);
  expect((await heard(page, "mancala-end")).map(({ state }) => state.result)).toEqual([result]);

  await board.evaluate((element) => element.undo());
  expect(await stateOf(board)).toMatchObject({ moves: moves.slice(0, -1), result: null });
  await board.evaluate((element) => element.reset());
  await expect(board.locator("[data-position]")).toHaveAttribute("data-position", START);
});

test("changed attributes take effect together, and only those of the game replace it", async ({
  page,
  blog,
}) => {
  const board = await openPost(page, blog, '<mancala-game rules="kalah"></mancala-game>');
  // In Kalah, C earns a free turn, so North's reply would be illegal.
  await setAttributes(board, { moves: "Ca", rules: "oware" });
  await board.evaluate((element) => element.play("B"));
  await setAttributes(board, { theme: "dark", lang: "fr-CA" });
  await expect(board.getByRole("button", { name: "Annuler" })).toBeVisible();
  await expect(board.locator('[part="game"]')).toHaveAttribute("lang", "fr");
  await expect(board.locator('[part="game"]')).toHaveAttribute("data-theme", "dark");
  await setAttributes(board, { north: "1" });
  await expect.poll(() => movesOf(board)).toMatch(/^CaB[b-f]$/);
  await setAttributes(board, { end: "south-resigned" });
  expect(await stateOf(board)).toMatchObject({
    moves: "Ca",
    result: { winner: "north", reason: "south-resigned" },
  });
  expect(await heard(page, "mancala-error")).toEqual([]);
});

test("a replay steps through its game, and without moves it is a diagram", async ({ page, blog }) => {
  const boards = await openPost(page, blog, example("Replays and diagrams"));
  const [replay, diagram] = await boards.all();
  await replay.getByRole("button", { name: /next/i }).click();
  expect(await movesOf(replay)).toBe("F");
  await replay.evaluate((element) => (element.autoplay = true));
  await expect.poll(() => movesOf(replay)).toMatch(/^FfB/);
  await replay.getByRole("button", { name: "Pause" }).click();
  await page.keyboard.press("End");
  expect(await movesOf(replay)).toBe("FfBeAc");
  expect(await replay.evaluate((element) => element.play(element.state.legal[0]))).toBe(false);

  await expect(diagram.getByRole("img")).toHaveAttribute(
    "data-position",
    await diagram.getAttribute("position"),
  );
  await expect(diagram.getByRole("button")).toHaveCount(0);
});

test("a bad attribute is named on the board and in an event, as text, until it is mended", async ({
  page,
  blog,
}) => {
  const faults = {
    rules: "<b>chess</b>",
    position: "1-2-3",
    moves: "A?",
    end: "soon",
    south: "9",
    north: "robot",
    mode: "watch",
    theme: "pink",
  };
  const body = Object.entries(faults).map(
    ([name, value]) => `<mancala-game ${name}="${value}"></mancala-game>`,
  );
  const boards = await openPost(page, blog, body.join(""));
  await expect(boards.getByRole("alert")).toHaveCount(body.length);
  const shown = await boards.getByRole("alert").allTextContents();
  const causes = ["<b>chess</b>", "12 pits", "?", "soon", "9", "robot", "watch", "pink"];
  expect(shown).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect((await heard(page, "mancala-error")).map(({ message }) => message)).toEqual(shown);
  await setAttributes(boards.first(), { rules: "kalah" });
  await expect(boards.first().getByRole("alert")).toBeHidden();
});

test("a refused play() says why and changes nothing", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game rules="oware" moves="Aa"></mancala-game>');
  for (const [move, cause] of [
    ["A", /empty/],
    ["BC", /BC/],
    [null, /null/],
    [7, /7/],
  ]) {
    expect(await board.evaluate((element, move) => element.play(move), move)).toBe(false);
    await expect(board.getByRole("alert")).toHaveText(cause);
    expect((await heard(page, "mancala-error")).at(-1).message).toMatch(cause);
  }
  expect(await board.evaluate((element) => element.play("B") && element.state.moves)).toBe("AaB");
  await expect(board.getByRole("alert")).toBeHidden();
});

for (const [needed, cause] of [
  [" 'wasm-unsafe-eval'", "wasm-unsafe-eval"],
  ["; worker-src blob:", "worker-src"],
  ["; connect-src https://example.org", "connect-src"],
]) {
  test(`a policy without ${cause} is named on the board and in an event`, async ({ page, blog }) => {
    const board = await openPost(
      page,
      blog,
      '<mancala-game south="1"></mancala-game>',
      STRICTEST_CSP.replace(needed, ""),
    );
    await expect(board.getByText(cause).first()).toBeVisible();
    expect(await heard(page, "mancala-error")).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });
}

test("a board that could not load says so, and tries again when it is put back", async ({ page, blog }) => {
  blog.site.cut = (path) => path.endsWith(".wasm");
  const board = await openPost(page, blog, example("The element"));
  await expect(board.getByRole("alert")).toContainText("element_bg.wasm");
  blog.site.cut = () => false;
  await board.evaluate(async (element) => {
    await element.remove();
    document.body.append(element);
    await element.ready;
  });
  await expect(board.locator("[data-pit]")).toHaveCount(12);
});

test("storage-key keeps the game, and sets aside one that cannot be read", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game rules="oware" storage-key="lobby"></mancala-game>');
  await board.evaluate((element) => element.play("C"));
  await page.reload();
  await expect.poll(() => stateOf(board)).toMatchObject({ moves: "C" });

  await page.evaluate(() => localStorage.setItem("mancala-game:lobby", '{"version":99}'));
  await page.reload();
  await expect(board.getByRole("alert")).toContainText("newer");
  await board.evaluate((element) => element.play("D"));
  expect(await page.evaluate(() => localStorage.getItem("mancala-game-unreadable:lobby"))).toBe(
    '{"version":99}',
  );
});

test("a cached embed.js and an open page both outlive a deployment", async ({ page, blog }, info) => {
  const board = await openPost(page, blog, example("The element"));
  blog.site.pages["embed.js"] = await (await fetch(`${blog.site.url}embed.js`)).text();
  blog.site.folder = nextVersion(info.outputPath("next"));
  for (const open of [() => {}, () => page.reload()]) {
    await open();
    await board.locator('[data-pit="A"]').click();
    await expect.poll(() => movesOf(board)).toHaveLength(2);
  }
  expect(blog.site.requests).toContain(`${versionOf(blog.site.folder)}/element_bg.wasm`);
});

test("embed.html plays in a sandbox without CORS or storage, and tells its parent", async ({
  page,
  blog,
}) => {
  await page.goto(blog.post(example("The iframe").replace("north=2", "north=2&storage-key=blocked")));
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("save");
  await frame.locator('[data-pit="A"]').click();
  await expect(page.locator("output")).toHaveText(/^A[a-f]+$/);
  expect(blog.site.requests).toEqual(["embed.html"]);
});

test("an embedded board has a computer, and beech and glass unless it asks for another set", async ({
  page,
  blog,
}) => {
  const board = await openPost(page, blog, '<mancala-game rules="awele" north="3"></mancala-game>');
  await expect(board.locator(".layers")).toHaveClass("layers glass");
  await expect(board.locator(".far .name")).toHaveText("Computer");
  await expect(board.locator(".stain, .avatar")).toHaveCount(0);
  await setAttributes(board, { set: "pebbles" });
  await expect(board.locator(".layers")).toHaveClass("layers pebbles");
});
