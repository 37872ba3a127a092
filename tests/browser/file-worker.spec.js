// Files are read and written by a worker that loads on demand, wherever the game runs.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { versionOf } from "../support/deploy.js";
import { expect, test } from "../support/hosts.js";
import { DIST, ROOT, serve } from "../support/server.js";
import { recordPath } from "../support/study.js";

const built = (name) => readFileSync(`${DIST}/${versionOf(DIST)}/${name}`);

/** A page under the strict policy, whose `readFile(file)` gives the worker's replies. */
async function openGlue(page) {
  const pages = {
    "index.html": "",
    "notation.js": built("notation.js"),
    "notation_bg.wasm": built("notation_bg.wasm"),
  };
  const site = await serve({ folder: `${ROOT}/web`, pages });
  page.on("close", site.close);
  await page.goto(site.url);
  await page.evaluate(async () => {
    const [{ createHost }, { download }] = await Promise.all([import("./host.js"), import("./download.js")]);
    const locate = (path) => new URL(path, location.href);
    const worker = await createHost((path) => download(locate(path)), locate("worker.js")).startFileWorker();
    const job = JSON.stringify({ ReadFile: { assumed: { unnamed: "oware", named: [] } } });
    window.readFile = (file) =>
      new Promise((resolve, reject) => {
        const replies = [];
        worker.onerror = reject;
        worker.onmessage = ({ data }) => {
          const reply = JSON.parse(data);
          replies.push(reply);
          if (!reply.Games && !reply.Entries) resolve(replies);
        };
        worker.postMessage([job, file]);
      });
  });
}

test("under the strict policy, one worker reads records and then a backup of many slices", async ({
  page,
}) => {
  await openGlue(page);
  const [games, finished] = await page.evaluate(() => window.readFile(new Blob(["1. B e *\n1. F f *"])));
  expect(games.Games.saves.map((save) => JSON.parse(save).moves)).toEqual(["Be", "Ff"]);
  expect(finished).toBe("Finished");

  const isReadWhole = await page.evaluate(async () => {
    const entries = Array.from({ length: 30 }, (_, index) => [`key/${index}`, "ё".repeat(50_000 + index)]);
    const replies = await window.readFile(new Blob([JSON.stringify({ version: 1, entries })]));
    const read = replies.flatMap((reply) => reply.Entries?.entries ?? []);
    return replies.at(-1) === "Finished" && JSON.stringify(read) === JSON.stringify(entries);
  });
  expect(isReadWhole).toBe(true);
});

async function importAndExport(page, url) {
  await page.goto(`${url}#/import`);
  await page.getByLabel("Choose a file").setInputFiles(recordPath("comments-and-variations.ogn"));
  await expect(page.locator(".moves")).toContainText("A bad idea? Face facts.");
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("A bad idea? Face facts.");
}

test("mancala.html imports and exports", async ({ page }) => {
  await importAndExport(page, pathToFileURL(`${DIST}/mancala.html`).href);
});

test("the first import may be made offline", async ({ page, site }) => {
  await page.goto(`${site.url}#rules=oware`);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  site.close();
  await page.goto("about:blank");
  await importAndExport(page, site.url);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("nothing of it is loaded before a file is read", async ({ page, site }) => {
    const loaded = () => site.requests.filter((path) => path.includes("notation"));
    await page.goto(`${site.url}#rules=oware`);
    await page.locator('[data-pit="A"]').click();
    expect(loaded()).toEqual([]);
    await importAndExport(page, site.url);
    expect(loaded()).not.toEqual([]);
  });
});
