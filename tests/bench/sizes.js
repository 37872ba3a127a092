// Download sizes, gzipped at the usual level 6. Loads are what Chromium really asks the server for.
// The browser stage of `cargo xtask test` runs this too, so a size over its limit fails CI.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { report } from "../support/figures.js";
import { chromiumOptions } from "../support/programs.js";
import { DIST, serve } from "../support/server.js";

const all = readdirSync(DIST, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => statSync(`${DIST}/${path}`).isFile());

function kilobytes(paths) {
  const sizes = all
    .filter((path) => paths.includes(path))
    .map((path) => gzipSync(readFileSync(`${DIST}/${path}`)).length);
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
}

const pages = {
  "guest.html": '<script type="module" src="embed.js"></script><mancala-game north="3"></mancala-game>',
};
const browser = await chromium.launch(chromiumOptions());

async function loadedUntilPlayable(address, locale = "en") {
  const site = await serve({ pages });
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.locator('[data-pit="A"][aria-disabled="false"]').first().waitFor();
  site.close();
  return site.requests;
}

// English is built in, and each other language is a file.
const tags = all.flatMap((path) => path.match(/\/locales\/([\w-]+)\./)?.[1] ?? []);
for (const tag of new Set(["en", ...tags])) {
  const loaded = await loadedUntilPlayable("#rules=kalah", tag);
  report(`Before the first move (${tag})`, kilobytes(loaded), "kB", { most: 700 });
}
report("A playable embedded board", kilobytes(await loadedUntilPlayable("guest.html")), "kB", { most: 330 });
await browser.close();

const oneFile = ["mancala.html", "embed.html"];
report(
  "Worker, weights and books",
  kilobytes(all.filter((path) => /\/(worker|books\/|weights\/)/.test(path))),
  "kB",
);
report("Import and export", kilobytes(all.filter((path) => path.includes("/notation"))), "kB");
report("The whole site", kilobytes(all.filter((path) => !oneFile.includes(path))), "kB", { most: 3000 });
for (const page of oneFile) report(page, kilobytes([page]), "kB");
