// The sets of board and seeds, for the benchmark.

import { storage } from "./storage.js";

export const SETS = ["glass", "nickernuts", "pebbles", "kumalaks", "cowries", "chalk"];

/** Loads a game's link afresh, with `set` as the only setting that is changed. */
export async function openInSet(page, link, set) {
  await page.goto(link.split("#")[0]);
  await page.locator(".welcome").waitFor();
  await storage(page, [["settings", JSON.stringify({ version: 1, board: set })]]);
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator(`.${set} [data-pit=A]`).waitFor();
}
