// Pages written from the first release's manual.

import { heard, movesOf, openPost, stateOf } from "../support/element.js";
import { released } from "../support/examples.js";
import { fixture } from "../support/game.js";
import { expect, test } from "../support/hosts.js";

test.use({ reducedMotion: "reduce" });

const positionOf = (board) => board.locator("[data-position]");

test("the two lines play against the computer, under the documented policy", async ({ page, blog }) => {
  const policy = released("policy.txt").trim().replace("Content-Security-Policy: ", "");
  const board = await openPost(page, blog, released("element.html"), policy);
  expect(await stateOf(board)).toMatchObject({
    rules: "awele",
    position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
    moves: "",
    legal: [..."ABCDEF"],
    result: null,
  });
  await board.locator('[data-pit="A"]').click();
  await expect.poll(() => movesOf(board)).toMatch(/^A[a-f]$/);
  expect(await heard(page, "mancala-error")).toEqual([]);
});

test("a bare element is Bantumi against the computer", async ({ page, blog }) => {
  const board = await openPost(page, blog, "<mancala-game></mancala-game>");
  await board.locator('[data-pit="A"]').click();
  await expect.poll(() => movesOf(board)).toMatch(/^A[a-f]+$/);
  expect(await stateOf(board)).toMatchObject({ rules: "bantumi" });
});

test("the replay steps by its buttons and keys, and the diagram shows its position", async ({
  page,
  blog,
}) => {
  const [replay, diagram] = await (await openPost(page, blog, released("replays.html"))).all();
  await expect(positionOf(replay)).toHaveAttribute("data-position", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  await replay.getByRole("button", { name: /next/i }).click();
  await page.keyboard.press("ArrowRight");
  await expect(positionOf(replay)).toHaveAttribute("data-position", "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
  await expect(positionOf(diagram)).toHaveAttribute("data-position", "0-0-1-0-2-1-3-0-0-4-0-0-13-12-S");
  await expect(diagram.getByRole("button")).toHaveCount(0);
  expect(await heard(page, "mancala-move")).toEqual([]);
});

test("the example of members and events hears both players", async ({ page, blog }) => {
  await openPost(page, blog, released("events.html"));
  await expect(page.locator("output")).toHaveText(/^A[a-f]+$/);
});

test("play, undo and reset work at once, and each event has its detail", async ({ page, blog }) => {
  const start = "0-0-0-0-1-1-3-0-0-0-0-0-0-0-S";
  const board = await openPost(
    page,
    blog,
    `<mancala-game rules="kalah" position="${start}" theme="dark" lang="en"></mancala-game>`,
  );
  const seen = await board.evaluate((element) => {
    const steps = [element.play("a"), element.play("F"), element.play("E"), element.state.moves];
    element.undo();
    steps.push(element.state.moves);
    element.reset();
    return [...steps, element.state.position];
  });
  expect(seen).toEqual([false, true, true, "FE", "F", start]);
  const moves = await heard(page, "mancala-move");
  expect(moves.map(({ move, state }) => `${move} ${state.moves}`)).toEqual(["F F", "E FE"]);
  expect(await heard(page, "mancala-end")).toMatchObject([
    { state: { result: { winner: "south", south: 5, north: 0, reason: "empty-row" } } },
  ]);
  expect(await heard(page, "mancala-error")).toMatchObject([{ message: expect.any(String) }]);
});

test("the documented parts and custom properties style it", async ({ page, blog }) => {
  const tags = ['end="agreed"', 'rules="kalah"', 'rules="chess"'].map(
    (attributes) => `<mancala-game ${attributes}></mancala-game>`,
  );
  const boards = await openPost(page, blog, `${tags.join("")}<style>${released("styling.css")}</style>`);
  const part = (name) => boards.locator(`[part~="${name}"]`).first();
  for (const name of ["game", "board", "player", "message", "button", "result", "error"]) {
    await expect(part(name)).toBeAttached();
  }
  await expect(part("game")).toHaveCSS("background-color", "rgb(16, 42, 67)");
  await expect(part("message")).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(part("button")).toHaveCSS("border-radius", "4px");
});

test("the sandboxed iframe plays, and tells its parent", async ({ page, blog }) => {
  await page.goto(blog.post(released("iframe.html")));
  await page.frameLocator("iframe").locator('[data-pit="A"]').click();
  await expect(page.locator("output")).toHaveText(/^A[a-f]+$/);
});

test("a game stored under a storage-key is resumed, with its redo", async ({ page, blog }) => {
  await page.goto(blog.post(""));
  const { localStorage: stored } = JSON.parse(fixture("element-v1.json"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  const tag = '<mancala-game rules="oware" moves="Aa" storage-key="lobby"></mancala-game>';
  const board = await openPost(page, blog, tag);
  expect(await movesOf(board)).toBe("AaBb");
  await board.getByRole("button", { name: "Redo" }).click();
  await expect.poll(() => movesOf(board)).toBe("AaBbC");
  expect(await heard(page, "mancala-error")).toEqual([]);
});

test("a game that the second release stored is resumed, with its redo", async ({ page, blog }) => {
  await page.goto(blog.post(""));
  const { localStorage: stored } = JSON.parse(fixture("element-v2-browser.json"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  const tag = '<mancala-game rules="kalah" north="human" storage-key="club"></mancala-game>';
  const board = await openPost(page, blog, tag);
  expect(await movesOf(board)).toBe("CF");
  await board.getByRole("button", { name: "Redo" }).click();
  await expect.poll(() => movesOf(board)).toBe("CFa");
  expect(await heard(page, "mancala-error")).toEqual([]);
});
