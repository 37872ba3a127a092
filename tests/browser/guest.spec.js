// How the element behaves towards the page around it, and towards other boards.

import AxeBuilder from "@axe-core/playwright";
import { addAndRemove, heard, movesOf, openPost, stateOf } from "../support/element.js";
import { SCRIPT, example } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";

const board = (attributes) => `<mancala-game ${attributes}></mancala-game>`;

test("two boards on a long page take no focus, scroll nothing and hear only their own keys", async ({
  page,
  blog,
}) => {
  const gap = '<div style="height: 2000px"></div>';
  const oware = 'rules="oware" south="1"';
  const boards = await openPost(
    page,
    blog,
    `<input aria-label="Name">${gap}${board(oware)}${gap}${board(oware)}`,
  );
  await page.getByLabel("Name").focus();
  const [first, second] = await boards.all();
  for (const each of [first, second]) await expect(each.locator('[data-pit="c"]')).toBeEnabled();
  await page.keyboard.type("3u");
  await expect(page.getByLabel("Name")).toHaveValue("3u");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "INPUT"]);

  await second.locator('[data-pit="a"]').focus();
  await page.keyboard.press("3");
  await expect.poll(() => movesOf(second)).toMatch(/^.c/);
  expect(await movesOf(first)).toHaveLength(1);
});

test("it leaves no trace on the page, and makes no sound unasked", async ({ page, blog }) => {
  const traces = async () => ({
    globals: Object.getOwnPropertyNames(window),
    address: location.hash + history.length,
    stored: [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
      await caches.keys(),
    ],
    workers: await navigator.serviceWorker.getRegistrations(),
    styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    root: document.documentElement.cloneNode().outerHTML + document.body.cloneNode().outerHTML,
    sounds: window.sounds,
  });
  await page.addInitScript(() => {
    window.sounds = 0;
    window.AudioContext = class extends AudioContext {
      count = window.sounds++;
    };
  });
  await page.goto(blog.post(board('rules="oware" north="1"')));
  await page.locator("h1").click();
  const before = await page.evaluate(traces);
  await page.evaluate((url) => import(url).then(() => {}), `${blog.site.url}embed.js`);
  await page.locator('[data-pit="A"]').click();
  await expect(page.locator('[data-pit="F"]')).toBeEnabled();
  expect(await page.evaluate(traces)).toEqual(before);
  await page.getByRole("button", { name: /sound/i }).click();
  await expect.poll(() => page.evaluate(() => window.sounds)).toBe(1);
});

test("sound that the system has interrupted wakes on a tap", async ({ page, blog }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      made = (window.audio = this);
    };
  });
  const boards = await openPost(page, blog, board('rules="oware"'));
  await page.getByRole("button", { name: /sound/i }).click();
  await page.waitForFunction(() => window.audio?.state === "running");
  await page.evaluate(() => window.audio.suspend());
  await boards.locator('[data-pit="A"]').click();
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
});

test("the page's CSS does not reach it, but the documented styling does", async ({ page, blog }) => {
  const boards = await openPost(page, blog, example("The element"));
  const looks = () =>
    boards.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll(".message, .name, button, text")].map((part) => {
        const { font, color, letterSpacing, textTransform, direction, width } = getComputedStyle(part);
        return [font, color, letterSpacing, textTransform, direction, width].join();
      }),
    );
  const plain = await looks();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl }
      * { font: italic 40px/3 serif; color: red !important; letter-spacing: 1em; text-transform: uppercase; --ink: red }`,
  });
  expect(await looks()).toEqual(plain);

  await page.addStyleTag({ content: example("Styling") });
  await expect(boards.locator('[part="game"]')).toHaveCSS("background-color", "rgb(16, 42, 67)");
  await expect(boards.locator('[part="button"]').first()).toHaveCSS("border-radius", "4px");
  await expect(boards.locator(".seed-body").first()).toHaveCSS("stop-color", "rgb(255, 255, 240)");
  await boards.evaluate(({ style }) => {
    for (const [index, name] of ["ring", "count", "count-background", "mark"].entries())
      style.setProperty(`--mancala-${name}`, `rgb(0, 0, ${index})`);
  });
  await boards.evaluate((element) => (element.marks = "B"));
  await expect(boards.locator(".playable .ring").first()).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await expect(boards.locator(".holes text").first()).toHaveCSS("fill", "rgb(0, 0, 1)");
  await expect(boards.locator(".holes .plate").first()).toHaveCSS("fill", "rgb(0, 0, 2)");
  await expect(boards.locator(".holes .mark")).toHaveCSS("stroke", "rgb(0, 0, 3)");
});

test("the snippets reserve exactly the space that they take", async ({ page, blog }) => {
  const snippets = [example("The element"), example("Replays and diagrams")].join("").split("\n");
  const sized = snippets.filter((line) => line.includes("style="));
  const footerTop = async (body) => {
    await page.goto(blog.post(`${body}<footer>End</footer>`));
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll("mancala-game")].map(({ ready }) => ready)),
    );
    return (await page.locator("footer").boundingBox()).y;
  };
  const reserved = await footerTop(sized.join(""));
  expect(await footerTop(SCRIPT + sized.join(""))).toBe(reserved);
  expect(await footerTop(SCRIPT + sized.join("").replace(/style=".*?"/g, ""))).toBe(reserved);
});

test("on a phone that lies on its side, the board and its buttons are on screen together", async ({
  page,
  blog,
}) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const boards = await openPost(page, blog, example("The element"));
  expect((await boards.boundingBox()).height).toBe(340);
});

test("from 240 px up, everything fits and every pit is large enough to tap", async ({ page, blog }) => {
  const widths = [240, 320, 380, 420, 480, 700, 1200];
  const boards = await openPost(
    page,
    blog,
    widths.map((width) => board(`north="3" style="width: ${width}px"`)).join(""),
  );
  for (const each of await boards.all()) {
    const { smallest, outside } = await each.evaluate((element) => {
      const box = element.getBoundingClientRect();
      const controls = [...element.shadowRoot.querySelectorAll("[data-pit], button")];
      const boxes = controls.map((control) => control.getBoundingClientRect()).filter(({ width }) => width);
      return {
        smallest: Math.min(...boxes.flatMap(({ width, height }) => [width, height])),
        outside: boxes.filter((it) => it.left < box.left || it.right > box.right || it.bottom > box.bottom)
          .length,
      };
    });
    expect(
      [Math.round(smallest) >= 44, outside],
      `${smallest} px at ${await each.getAttribute("style")}`,
    ).toEqual([true, 0]);
    await expect(each.locator(".choices .icon").first()).toBeVisible();
    await expect(each.getByText("Start again")).toBeVisible();
  }
});

test("boards share one download and one worker, and cancel only their own searches", async ({
  page,
  blog,
}) => {
  const boards = await openPost(page, blog, board('rules="oware" north="8"').repeat(3));
  await boards.evaluateAll(async ([undone, removed, patient]) => {
    for (const each of [undone, removed, patient]) each.play("A");
    await new Promise((resolve) => setTimeout(resolve));
    undone.undo();
    removed.remove();
  });
  await expect.poll(() => movesOf(boards.last())).toHaveLength(2);
  expect(await movesOf(boards.first())).toBe("");
  expect(await heard(page, "mancala-move")).toHaveLength(4);
  expect(page.workers()).toHaveLength(1);
  expect(blog.site.requests).toEqual([...new Set(blog.site.requests)]);
});

test("moving it keeps its game, and so does putting it back later", async ({ page, blog }) => {
  const boards = await openPost(page, blog, board('rules="oware"'));
  const whileOut = await boards.evaluate(async (element) => {
    element.play("A");
    document.body.prepend(element);
    element.play("a");
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    const parts = element.shadowRoot.querySelectorAll("[part]").length;
    document.body.append(element);
    await element.ready;
    element.play("B");
    return parts;
  });
  expect(whileOut).toBe(0);
  expect(await stateOf(boards)).toMatchObject({ moves: "AaB" });
  await expect(boards.locator('[data-pit="b"]')).toBeEnabled();
});

test("a removed board leaves no nodes or listeners behind", async ({ page, blog }) => {
  await openPost(page, blog, "");
  const devtools = await page.context().newCDPSession(page);
  async function countAfter(rounds) {
    await page.evaluate(addAndRemove, rounds);
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  }
  const before = await countAfter(3);
  await countAfter(8);
  await expect(async () => {
    const { nodes, jsEventListeners } = await countAfter(0);
    expect(nodes).toBeLessThanOrEqual(before.nodes);
    // The worker may have started in between, and is listened to for messages and errors.
    expect(jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners + 2);
  }).toPass({ timeout: 15_000 });
});

test("axe finds nothing in a game, a replay, a diagram, a puzzle or a fault", async ({ page, blog }) => {
  const themed = ["light", "dark"].map((theme) => board(`theme="${theme}" rules="chess"`));
  await openPost(page, blog, example("Replays and diagrams") + example("Puzzles") + themed.join(""));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("no event of a key that the board uses reaches a slide show, and other keys do", async ({
  page,
  blog,
}) => {
  const boards = await openPost(
    page,
    blog,
    '<mancala-game north="human"></mancala-game><mancala-game mode="replay" moves="Aa"></mancala-game>',
  );
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ key }) => window.keys.push(`${type} ${key}`));
  });
  const [game, replay] = await boards.all();
  for (const key of ["ArrowLeft", "ArrowRight", "Space"]) await game.locator('[data-pit="A"]').press(key);
  expect(await movesOf(game)).toMatch(/^A/);
  for (const key of ["Space", "ArrowRight"]) await replay.getByRole("button", { name: /^Next/ }).press(key);
  expect(await movesOf(replay)).toBe("Aa");
  expect(await page.evaluate(() => window.keys)).toEqual([]);

  await replay.evaluate((element) => element.seek(0));
  for (const key of ["PageDown", "Escape"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.keys)).toEqual([
    "keydown PageDown",
    "keyup PageDown",
    "keydown Escape",
    "keyup Escape",
  ]);
});
