// How files and the worker fail to arrive: the glue's kinds of failure, and the page that cannot start.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { versionOf } from "../support/deploy.js";
import { openPost } from "../support/element.js";
import { released } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";
import { DIST, ROOT, serve } from "../support/server.js";

test.use({ serviceWorkers: "block" });

const built = (name) => readFileSync(`${DIST}/${versionOf(DIST)}/${name}`);
const notFound = (response) => response.writeHead(404).end();
const hangUp = (response) => response.destroy();

/** A page with `host`, made from the glue's sources as the site makes it. */
async function openGlue(page, policy) {
  const pages = {
    "index.html": "",
    "worker.js": built("worker.js"),
    "worker_bg.wasm": built("worker_bg.wasm"),
  };
  const headers = () => (policy ? { "content-security-policy": policy } : {});
  const site = await serve({ folder: `${ROOT}/web`, pages, headers });
  page.on("close", site.close);
  await page.goto(site.url);
  await page.evaluate(async () => {
    const [{ createHost }, { download }] = await Promise.all([import("./host.js"), import("./download.js")]);
    const locate = (path) => new URL(path, location.href);
    window.host = createHost((path) => download(locate(path)), locate("worker.js"));
  });
  return site;
}

/** How a call of the host ends: "ok", or the kind of its failure. */
const outcome = (page, method, ...args) =>
  page.evaluate(
    ([method, args]) =>
      window.host[method](...args).then(
        () => "ok",
        (error) => error instanceof Error && error.message && error.kind,
      ),
    [method, args],
  );

for (const [kind, path, fault, answer] of [
  ["missing", "worker.js", "is a 404", notFound],
  ["missing", "worker_bg.wasm", "is a 404", notFound],
  ["network", "worker.js", "is cut off", hangUp],
  ["network", "worker_bg.wasm", "is cut off halfway", (it) => it.write("\0asm", () => it.destroy())],
  ["timeout", "worker.js", "never comes", () => {}],
  ["timeout", "worker_bg.wasm", "stalls halfway", (it) => it.write("\0asm")],
  ["broken", "worker.js", "is no script", "<h1>Sorry</h1>"],
  ["broken", "worker_bg.wasm", "is no wasm", "<h1>Sorry</h1>"],
]) {
  test(`if ${path} ${fault}, the failure is "${kind}" and the next try works`, async ({ page }) => {
    const site = await openGlue(page);
    site.pages[path] = answer;
    expect(await outcome(page, "startWorker")).toBe(kind);
    site.pages[path] = built(path);
    expect(await outcome(page, "startWorker")).toBe("ok");
  });
}

for (const policy of ["connect-src 'none'", "worker-src 'none'", "script-src 'self'"]) {
  test(`under ${policy}, the failure is "blocked"`, async ({ page }) => {
    await openGlue(page, policy);
    expect(await outcome(page, "startWorker")).toBe("blocked");
  });
}

test("a slow download goes on for as long as it moves", async ({ page }) => {
  const site = await openGlue(page);
  site.pages.slow = async (response) => {
    for (const letter of "slowly") {
      response.write(letter);
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
    response.end();
  };
  expect(await page.evaluate(async () => new TextDecoder().decode(await window.host.load("slow")))).toBe(
    "slowly",
  );
});

for (const [locale, answer, words, retry] of [
  ["kk-KZ", hangUp, "Ойын жүктелмеді", "Қайталау"],
  ["nl-NL", notFound, "could not be downloaded", "Try again"],
  ["fr-CA", hangUp, "n’a pas pu être téléchargé", "Réessayer"],
  ["es", "<h1>Sorry</h1>", "no pudo iniciarse", "Reintentar"],
  ["pt-BR", () => {}, "Não foi possível carregar", "Tentar de novo"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a page that cannot start says so plainly to ${locale}, and can try again`, async ({
      page,
      site,
    }) => {
      const wasm = `${versionOf(DIST)}/app_bg.wasm`;
      site.pages[wasm] = answer;
      await page.goto(`${site.url}#rules=oware&moves=A`);
      await expect(page.getByRole("alert").getByRole("paragraph")).toContainText(words, { timeout: 30_000 });
      const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
      expect(violations).toEqual([]);
      delete site.pages[wasm];
      await page.getByRole("button", { name: retry }).click();
      await expect(page.locator("[data-position]")).toHaveAttribute("data-position", /^0-5-5-5-5-4/);
    });
  });
}

for (const [fault, answer, words] of [
  ["is a 404", notFound, "could not be downloaded"],
  ["is cut off", hangUp, "could not be downloaded"],
  ["is no script", "<h1>Sorry</h1>", "could not start"],
]) {
  test(`if site.js ${fault}, the page says so, and a retry opens its link`, async ({ page, site }) => {
    const script = `${versionOf(DIST)}/site.js`;
    site.pages[script] = answer;
    await page.goto(`${site.url}#rules=oware&moves=A`);
    await expect(page.getByRole("alert").getByRole("paragraph")).toContainText(words);
    delete site.pages[script];
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("[data-position]")).toHaveAttribute("data-position", /^0-5-5-5-5-4/);
  });
}

test("a page whose whole folder is missing says so, under the first release's policy", async ({ page }) => {
  const headers = () => ({ "content-security-policy": released("site-policy.txt").trim() });
  const site = await serve({ headers });
  page.on("close", site.close);
  for (const name of ["site.js", "site.css"]) site.pages[`${versionOf(DIST)}/${name}`] = notFound;
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/could not be downloaded.*Try again.*HTTP 404/);
});

test("a page whose policy blocks wasm names what it lacks, in small print", async ({ page }) => {
  const site = await serve({ headers: () => ({ "content-security-policy": "default-src 'self'" }) });
  page.on("close", site.close);
  await page.goto(site.url);
  await expect(page.getByRole("alert").getByRole("paragraph")).toContainText("could not start");
  await expect(page.getByRole("alert").locator("small")).toContainText("'wasm-unsafe-eval'");
});

test("an element whose script did not arrive loads it when it is put back", async ({ page, blog }) => {
  blog.site.cut = (path) => path.endsWith("element.js");
  const board = await openPost(page, blog, "<mancala-game></mancala-game>");
  await expect(board.getByRole("alert")).toBeVisible();
  blog.site.cut = () => false;
  await board.evaluate(async (element) => {
    await element.remove();
    document.body.append(element);
  });
  await expect(board.locator("[data-pit]")).toHaveCount(12);
});
