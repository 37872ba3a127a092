// A page that drives the element: properties, more moves, a veto, its own buttons.

import { readFileSync } from "node:fs";
import { heard, movesOf, openPost, watchSeedsAfterMovesChange } from "../support/element.js";
import { example } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";
import { ROOT } from "../support/server.js";

test("properties reflect their attributes, even if set before the element is defined", async ({
  page,
  blog,
}) => {
  await page.goto(blog.post("<mancala-game></mancala-game>"));
  const board = page.locator("mancala-game");
  await board.evaluate(async (element, script) => {
    Object.assign(element, { rules: "oware", moves: "Aa", southName: "<b>Red</b>", labels: true });
    await import(script);
    await element.ready;
  }, `${blog.site.url}embed.js`);
  await expect(board).toHaveAttribute("south-name", "<b>Red</b>");
  await expect(board.locator(".near .name")).toHaveText("<b>Red</b>");
  await expect(board.locator(".letter")).toHaveCount(12);
  expect(await movesOf(board)).toBe("Aa");

  const after = await board.evaluate((element) => {
    Object.assign(element, { rules: "kalah", moves: null, labels: false });
    element.setAttribute("view", "north");
    return [element.state.rules, element.moves, element.hasAttribute("labels"), element.view];
  });
  expect(after).toEqual(["kalah", "", false, "north"]);
  await expect(board.locator(".far .name")).toHaveText("<b>Red</b>");
});

test("the manifest, the types and the manual name what the element has", async ({ page, blog }) => {
  const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");
  const [declared] = JSON.parse(read("pkg/custom-elements.json")).modules[0].declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const board = await openPost(page, blog, "<mancala-game></mancala-game>");
  const { attributes, members } = await board.evaluate(({ constructor }) => ({
    attributes: constructor.observedAttributes,
    members: Object.getOwnPropertyNames(constructor.prototype).filter(
      (name) => !/^constructor$|Callback$/.test(name),
    ),
  }));
  expect(names(declared.attributes)).toEqual(attributes.sort());
  expect(names(declared.members)).toEqual([...members, "lang"].sort());
  const [types, manual] = [read("pkg/element.d.ts"), read("docs/embedding.md")];
  for (const name of [...attributes, ...names(declared.events)])
    expect(types).toMatch(new RegExp(`^  "?${name}"?\\??:`, "m"));
  for (const list of [declared.attributes, declared.events, declared.cssProperties, declared.cssParts])
    for (const name of names(list)) expect(manual).toContain(`\`${name}\``);
});

test("more moves are animated and then settle, and seek and redo step through them", async ({
  page,
  blog,
}) => {
  const board = await openPost(page, blog, '<mancala-game rules="oware" controls="none"></mancala-game>');
  await expect(board.locator("button")).toHaveCount(0);
  await watchSeedsAfterMovesChange(board);
  await board.evaluate((element) => (element.moves = "Aa"));
  expect(await page.evaluate(() => window.seedsInTheAir)).toBeGreaterThan(0);
  await expect.poll(() => heard(page, "mancala-settled")).toMatchObject([{ state: { moves: "Aa" } }]);
  const visited = await board.evaluate((element) =>
    [() => element.seek(0), () => element.redo(), () => element.seek("end")].map((go) => {
      go();
      return element.state.moves;
    }),
  );
  expect([visited, await heard(page, "mancala-move")]).toEqual([["", "A", "Aa"], []]);
});

test("a page can refuse a visitor's move, and is not asked about its own", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game rules="oware"></mancala-game>');
  await board.evaluate((element) =>
    element.addEventListener("mancala-before-move", (event) => {
      if (event.detail.move !== "C" || element.state.moves !== "") event.preventDefault();
    }),
  );
  await board.locator('[data-pit="A"]').click();
  await page.keyboard.press("2");
  expect(await movesOf(board)).toBe("");
  await board.locator('[data-pit="C"]').click();
  expect(await board.evaluate((element) => element.play("a") && element.state.moves)).toBe("Ca");
  expect((await heard(page, "mancala-before-move")).map(({ move }) => move)).toEqual([..."ABC"]);
});

test("the manual's puzzle tells wrong from right, shows its answer and is solved", async ({ page, blog }) => {
  const board = await openPost(page, blog, example("Puzzles").replace("labels", 'speed="instant"'));
  const message = board.locator(".near .message");
  const play = (pit) => board.locator(`[data-pit="${pit}"][aria-disabled="false"]`).click();
  await play("E");
  await expect(message).toContainText("Not that one");
  await board.getByRole("button", { name: "Show the answer" }).click();
  await expect(message).toHaveText("The answer: F, E, F");
  await expect.poll(() => movesOf(board)).toBe("FEF");
  await board.getByRole("button", { name: "Start again" }).click({ delay: 600 });
  expect(await heard(page, "mancala-solved")).toEqual([]);
  for (const pit of "FEF") await play(pit);
  await expect(message).toContainText("Solved");
  const state = { moves: "FEF", result: { winner: "south" } };
  expect(await heard(page, "mancala-solved")).toMatchObject([{ state }]);
  expect(page.workers()).toHaveLength(0);
});

test("the board alone lets a chain stop and gives a verdict, at one size", async ({ page, blog }) => {
  const alone = (attributes) => `<mancala-game controls="none" speed="instant" ${attributes}></mancala-game>`;
  const tags = [
    alone('rules="bantumi,chain=optional" moves="A" north="human"'),
    alone('mode="puzzle" solution="D"'),
  ];
  const [chain, puzzle] = await (await openPost(page, blog, tags.join(""))).all();
  const sizeOf = async (board) => (await board.locator("[data-position]").boundingBox()).height;
  const sizes = async () => [await sizeOf(chain), await sizeOf(puzzle)];
  const before = await sizes();
  await chain.getByRole("button", { name: "Stop" }).click();
  expect(await movesOf(chain)).toBe("As");
  await puzzle.locator('[data-pit="D"]').click();
  await expect(puzzle.locator(".message")).toContainText("Solved");
  expect(await sizes()).toEqual(before);
});

test("in an iframe the engine judges a puzzle, and the parent hears of it", async ({ page, blog }) => {
  const address = "embed.html#mode=puzzle&rules=kalah&position=0-0-0-0-2-1-3-0-0-0-0-1-20-21-S&speed=instant";
  const listening = "<script>heard = []; onmessage = ({ data }) => heard.push(data.type)</script>";
  await page.goto(blog.post(`${listening}<iframe src="${blog.site.url}${address}" height="600"></iframe>`));
  await page.frameLocator("iframe").locator('[data-pit="F"]').click();
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.heard)].sort()))
    .toEqual(["mancala-move", "mancala-settled", "mancala-solved"]);
});

test("each board of the site's examples works, and its source is what runs", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${site.url}examples.html`);
  const boards = page.locator("mancala-game");
  await expect(boards.locator("[data-position]")).toHaveCount(5);
  const pairs = await page.locator(".example").evaluateAll((examples) =>
    examples.map((live) => {
      const { body } = new DOMParser().parseFromString(live.nextSibling.textContent, "text/html");
      const tags = (root) => [...root.querySelectorAll("mancala-game")].map((tag) => tag.outerHTML);
      return [tags(live), tags(body)];
    }),
  );
  for (const [live, source] of pairs) expect(source).toEqual(live);

  await boards.first().locator('[data-pit="A"]').click();
  await expect.poll(() => movesOf(boards.first())).toHaveLength(2);
  await boards.last().locator('[data-pit="A"]').click();
  for (const [button, moves] of [
    ["#undo", ""],
    ["#redo", "A"],
  ]) {
    await expect(page.locator("#moves")).not.toHaveText(moves);
    await page.locator(button).click();
    await expect(page.locator("#moves")).toHaveText(moves);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
