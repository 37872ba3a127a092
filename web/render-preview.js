// `npm run preview`: renders public/preview.jpg, the picture of a link, from the site in dist/.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/programs.js";
import { serve } from "../tests/support/server.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  colorScheme: "dark",
  reducedMotion: "reduce",
  serviceWorkers: "block",
  bypassCSP: true,
});
await page.goto(`${site.url}#rules=kalah&position=5-1-6-0-7-2-4-6-0-3-5-1-5-3-S`);
await page.locator("[data-pit]").first().waitFor();
await page.addStyleTag({
  content: "header, .panel, .notices { display: none !important } .board-area { margin: 30px !important }",
});
await page.screenshot({ path: `${import.meta.dirname}/public/preview.jpg`, quality: 80 });
await browser.close();
site.close();
