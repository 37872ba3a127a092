// Typing into a number's field.

import { expect, test } from "../support/game.js";

test("a number may be emptied and half typed, and counts as what it ends as", async ({ game, page }) => {
  await game.moreGames();
  await page.getByText("Clock and match").click();
  await page.getByRole("radio", { name: "Other" }).check();
  const minutes = page.getByLabel("Minutes each");
  const link = page.getByLabel("Link to this set-up");

  await minutes.clear();
  await expect(minutes).toHaveValue("");
  await minutes.pressSequentially("05");
  await expect(link).toHaveValue(/clock=300\b/);
  await minutes.blur();
  await expect(minutes).toHaveValue("5");

  await minutes.clear();
  await minutes.blur();
  await expect(minutes).toHaveValue("5");

  await minutes.fill("0");
  await minutes.blur();
  await expect(minutes).toHaveValue("1");
  await minutes.fill("99999");
  await expect(minutes).toHaveValue(await minutes.getAttribute("max"));
});

test("an emptied field follows a change that is made elsewhere", async ({ game, page }) => {
  await page.goto("./#/editor");
  const store = page.getByLabel("Store of South");
  await store.fill("7");
  await store.clear();
  await expect(store).toHaveValue("");
  // Safari leaves the focus in the field when a button is tapped.
  await game.button("Usual start").dispatchEvent("click");
  await expect(store).toHaveValue("0");
});
