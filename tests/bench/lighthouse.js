// Lighthouse's mobile scores for a first visit, from a host that compresses. Each is the median of three runs.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { ROOT, serve } from "../support/server.js";

const tool = (name) => import(pathToFileURL(createRequire(`${ROOT}/.tools/`).resolve(name)));
const { default: lighthouse } = await tool("lighthouse");
const { launch } = await tool("chrome-launcher");

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100 };

const site = await serve({ gzip: true });
const { executablePath = chromium.executablePath(), args } = chromiumOptions();
const chromeFlags = ["--headless", ...args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const runs = [];
while (runs.length < 3) {
  const chrome = await launch({ chromePath: executablePath, chromeFlags });
  // A browser that has just started is busy with itself, which a small machine would charge to the page.
  await new Promise((resolve) => setTimeout(resolve, 5000));
  const options = { port: chrome.port, onlyCategories: Object.keys(TARGETS) };
  runs.push((await lighthouse(site.url, options).finally(chrome.kill)).lhr);
}
site.close();

for (const [name, least] of Object.entries(TARGETS)) {
  const { categories, audits } = runs.sort((a, b) => a.categories[name].score - b.categories[name].score)[1];
  report(`Lighthouse, ${name}`, Math.round(categories[name].score * 100), "", { least });
  for (const { id, weight } of categories[name].auditRefs) {
    if (weight > 0 && audits[id].score < 0.95)
      console.log(`  ${audits[id].title} ${audits[id].displayValue ?? ""}`);
  }
}
