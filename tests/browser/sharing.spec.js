// Snippets and pictures.

import { readFileSync } from "node:fs";
import { mergeTests } from "@playwright/test";
import { openPost, stateOf } from "../support/element.js";
import { expect, test as playing } from "../support/game.js";
import { test as hosting } from "../support/hosts.js";

const test = mergeTests(playing, hosting);

const PHONE = { width: 360, height: 740 };
const CONTAINERS = [
  "display: block",
  "display: flex; justify-content: center",
  "display: flex; flex-direction: column; align-items: center",
  "display: grid; place-items: center",
];

async function share(game, blog, tab, link = "rules=oware&moves=Aa&north=3") {
  await game.page.goto(`${blog.site.url}#${link}`);
  await game.menu("Share");
  await game.button(tab).click();
}

async function snippet(game, ...choices) {
  for (const choice of choices) await game.dialog.getByLabel(choice, { exact: true }).check();
  return game.page.getByLabel("HTML to paste").inputValue();
}

test("the preview can be played, and its snippet shows the game", async ({ page, game, blog }) => {
  await share(game, blog, "Embed");
  const preview = game.dialog.locator("[data-position]");
  const position = await preview.getAttribute("data-position");
  await preview.locator('[data-pit="B"]').click();
  await expect(preview).not.toHaveAttribute("data-position", position);
  await game.expectAccessible();

  const board = await openPost(page, blog, await snippet(game));
  expect(await stateOf(board)).toMatchObject({ rules: "oware", moves: "Aa", position });
  await expect(board).toHaveAttribute("north", "3");
  await expect(board.getByRole("link")).toBeHidden();
});

for (const carrier of ["Script", "Iframe"]) {
  test(`each ${carrier} snippet fills a block, flex or grid container on a phone`, async ({
    page,
    game,
    blog,
  }) => {
    await page.setViewportSize(PHONE);
    await share(game, blog, "Embed");
    const snippets = [];
    for (const kind of ["Game", "Replay", "Diagram", "Puzzle"])
      snippets.push(await snippet(game, carrier, kind));
    await page.goto(blog.post(snippets.map((html) => `<section>${html}</section>`).join("")));
    for (const section of await page.locator("section").all()) {
      const inside = carrier === "Script" ? section : section.frameLocator("iframe");
      await section.scrollIntoViewIfNeeded();
      await expect(inside.locator(".board svg").first()).toBeVisible();
      await expect(inside.getByRole("alert")).toHaveCount(0);
      for (const style of CONTAINERS) {
        await section.evaluate((element, style) => (element.style = style), style);
        const { width, height } = await section.locator("mancala-game, iframe").boundingBox();
        expect([width, height > 150, height <= 600], style).toEqual([PHONE.width - 16, true, true]);
      }
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
}

for (const lacking of ["embed.js", "element_bg.wasm"]) {
  test(`without ${lacking} a snippet shows a link to its board`, async ({ page, game, blog }) => {
    await share(game, blog, "Embed");
    const html = await snippet(game, "Replay");
    blog.site.cut = (path) => path.endsWith(lacking);
    await page.goto(blog.post(html));
    await expect(page.getByRole("alert")).toHaveCount(lacking === "embed.js" ? 0 : 1);
    await page.getByRole("link", { name: "open the board" }).click();
    await expect.poll(() => stateOf(page.locator("mancala-game"))).toMatchObject({ moves: "Aa" });
  });
}

test("a position is saved as SVG with its names as text, and as a PNG of the same drawing", async ({
  page,
  game,
  blog,
}) => {
  await share(game, blog, "Picture", "rules=oware&moves=Aa&south-name=%3Cb%3E%26Red");
  await game.button("D", game.dialog).click();
  await expect(page.getByLabel("Alternative text")).toHaveValue(/^Oware.*Marked in the row of <b>&Red: D/);
  await game.expectAccessible();
  async function save(format) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      game.button(`Save as ${format}`).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`oware.${format.toLowerCase()}`);
    return readFileSync(await download.path());
  }
  /** The share of its pixels that have a hue, and of those that are dark. */
  const tones = (type, file) =>
    page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const canvas = new OffscreenCanvas(400, 200).getContext("2d");
        canvas.drawImage(image, 0, 0, 400, 200);
        const { data } = canvas.getImageData(0, 0, 400, 200);
        const share = (is) => data.filter((_, at) => at % 4 === 0 && is(at)).length / (400 * 200);
        return [share((at) => data[at] - data[at + 2] > 30), share((at) => data[at] < 160)];
      },
      `data:image/${type};base64,${file.toString("base64")}`,
    );
  for (const style of ["Colour", "Line art"]) {
    await page.getByLabel(style).check();
    const [svg, png] = [await save("SVG"), await save("PNG")];
    expect(String(svg)).toMatch(/<text[^>]*>[^<]*&lt;b&gt;&amp;Red/);
    const [[hued, dark], inPng] = [await tones("svg+xml", svg), await tones("png", png)];
    expect(style === "Colour" ? hued > 0.3 : hued === 0 && dark > 0.02 && dark < 0.3, style).toBe(true);
    expect(inPng).toEqual([expect.closeTo(hued, 1), expect.closeTo(dark, 1)]);
  }
});

test("what is filled in for a snippet is there after a look at the link", async ({ page, game, blog }) => {
  await share(game, blog, "Embed", "rules=awele");
  await snippet(game, "Puzzle");
  await page.getByLabel("Solution").fill("B, f");
  await game.button("Link").click();
  await game.button("Embed").click();
  expect(await snippet(game)).toMatch(/solution="B, f".*set="nickernuts"/s);
  await expect(game.dialog.getByRole("alert")).toHaveCount(0);
});
