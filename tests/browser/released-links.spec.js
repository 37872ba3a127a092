// Links in the form that the first release wrote and documented.

import { expect, test } from "../support/game.js";

for (const [link, position] of [
  ["rules=kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"],
  ["moves=D", "3-3-3-0-4-4-3-3-3-3-3-3-1-0-S"],
  ["rules=bantumi,chain=optional&moves=Fr", "3-3-3-3-3-0-4-0-4-4-4-4-1-0-S-f"],
  ["position=0-0-1-0-2-1-3-0-0-4-0-0-13-12-N", "0-0-1-0-2-1-3-0-0-4-0-0-13-12-N"],
  ["rules=kalah&moves=F&end=agreed", "0-0-0-0-0-0-0-0-0-0-0-0-21-27-X"],
  ["rules=kalah&moves=F&end=north-resigned", "4-4-4-4-4-0-5-5-5-4-4-4-1-0-X"],
  [
    "rules=awele&position=1-0-0-0-0-1-1-0-0-0-0-2-0-0-S&moves=F&end=south-resigned&south=human&north=8",
    "1-0-0-0-0-0-0-0-0-0-0-2-2-0-X",
  ],
]) {
  test(`index.html#${link} opens its game`, async ({ page, game }) => {
    await page.goto(`./index.html#${link}`);
    await game.expectPosition(position);
    await expect(page.locator("[data-pit]")).toHaveCount(12);
    await expect(game.dialog).toBeHidden();
  });
}

test("seats are human unless the link gives a level", async ({ game }) => {
  await game.open("rules=oware");
  await game.play("Aa");
  await game.expectPosition("0-5-5-5-5-4-0-5-5-5-5-4-0-0-S");
  await game.open("rules=oware&south=1&north=human");
  await game.expectPosition(/-N$/);
});

test("a bad link is refused with its cause, and an unknown part is left out", async ({ page, game }) => {
  await page.goto("./#rules=chess");
  await expect(page.getByRole("alert").filter({ hasText: "chess" })).toBeVisible();
  await page.goto("./#rules=kalah&colour=red");
  await expect(page.getByText("colour").first()).toBeVisible();
  await game.expectPosition("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
});
