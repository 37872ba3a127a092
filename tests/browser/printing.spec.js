// Worksheets, the rules, and pages with a board, on paper.

import { mergeTests } from "@playwright/test";
import { openPost } from "../support/element.js";
import { expect, test as playing } from "../support/game.js";
import { test as hosting } from "../support/hosts.js";

const test = mergeTests(playing, hosting);

/** Safari prints this much larger. */
const SAFARI_SCALE = 1.067;

/** The number of pages on A4, on Letter, and on Letter at Safari's scale. */
async function pageCounts(page) {
  const counts = [];
  for (const options of [{ format: "A4" }, { format: "Letter" }, { format: "Letter", scale: SAFARI_SCALE }]) {
    counts.push(String(await page.pdf(options)).match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

test("a worksheet prints six puzzles a page, and the answers on their own", async ({ page, game }) => {
  await page.goto("./#/puzzles/oware");
  await page.getByRole("button", { name: "Worksheet" }).first().click();
  await expect(page.locator(".worksheet").first().locator(".figure")).toHaveCount(6);
  const puzzles = await page.locator(".problem-box").count();
  await expect(page.locator(".answers li")).toHaveCount(puzzles);
  expect(await pageCounts(page)).toEqual(Array(3).fill(Math.ceil(puzzles / 6) + 1));
  await game.expectAccessible();
});

test("a deep board's worksheet has two puzzles a page, and explains its answers", async ({ page }) => {
  await page.goto("./#/print/puzzles/togyzkumalak/easy");
  await expect(page.locator(".worksheet").first().locator(".figure")).toHaveCount(2);
  await expect(page.locator(".paper").last()).toContainText("the kazan’s new total");
  expect(await pageCounts(page)).toEqual(Array(3).fill(await page.locator(".paper").count()));
});

test("the rules print with a blank board, which has its own page if it is deep", async ({ page, game }) => {
  await game.open("rules=avalanche");
  await game.button("Rules").click();
  await game.button("Print").click();
  await expect(page.locator(".rules-sheet .figure .sowing")).toHaveCount(12);
  await expect(page.locator(".rules-sheet [data-seed]")).toHaveCount(0);
  await expect(page.locator(".rules-sheet")).toContainText("shuffle");
  expect(await pageCounts(page)).toEqual([1, 1, 1]);
  await page.goto("./#/print/rules/togyzkumalak");
  await expect(page.locator(".rules-sheet .figure .sowing")).toHaveCount(18);
  expect(await pageCounts(page)).toEqual([2, 2, 2]);
});

test.describe("in French, which runs longest", () => {
  test.use({ locale: "fr" });

  test("no page of rules spills over", async ({ page }) => {
    for (const rules of [
      "congkak",
      "sungka",
      "kalah,capture=seed-stays,chain=optional,empty-row=waits,leftover=finisher",
      "awele",
      "mangala",
    ]) {
      await page.goto("about:blank");
      await page.goto(`./#/print/rules/${rules}`);
      await page.locator(".rules-sheet .figure").waitFor();
      expect(await pageCounts(page), rules).toEqual(Array(3).fill(await page.locator(".paper").count()));
    }
  });
});

/** A blank page has neither. */
async function expectTextAndBoardOnPaper(page) {
  const pdf = String(await page.pdf());
  expect([pdf.includes("/Type /Font"), pdf.includes("/ShadingType")]).toEqual([true, true]);
}

test("a page prints with its board", async ({ page, blog }) => {
  const board = await openPost(page, blog, '<mancala-game style="height: 400px"></mancala-game>');
  await board.locator('[data-pit="A"]').waitFor();
  await expectTextAndBoardOnPaper(page);
});

test("so do the site's examples", async ({ page, site }) => {
  await page.goto(`${site.url}examples.html`);
  await expect(page.locator("mancala-game [data-position]")).toHaveCount(5);
  await expectTextAndBoardOnPaper(page);
});
