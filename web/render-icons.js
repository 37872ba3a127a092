// `npm run icons`: renders the PNG icons from public/icons/icon.svg.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/programs.js";

const folder = `${import.meta.dirname}/public/icons`;
const rounded = readFileSync(`${folder}/icon.svg`, "utf8");
// Android and iOS cut their own shape out of a full square.
const square = rounded.replace(/(<rect[^>]*) rx="\d+"/, "$1");

const browser = await chromium.launch(chromiumOptions());
for (const [name, size, svg] of [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  ["maskable-512", 512, square],
  ["apple-touch-icon", 180, square],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `${folder}/${name}.png`, omitBackground: true });
}
await browser.close();
