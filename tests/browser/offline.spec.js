import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { nextVersion, versionOf } from "../support/deploy.js";
import { released } from "../support/examples.js";
import { expect, test } from "../support/hosts.js";
import { DIST, serve } from "../support/server.js";

const position = (page) => page.locator("[data-position]").getAttribute("data-position");
const running = (page) => page.evaluate(() => document.querySelector("script").src.match(/v-\w+/)[0]);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const updateButton = (page) => page.getByRole("button", { name: "Update" });
const openMenu = (page) => page.getByRole("button", { name: "Menu" }).click();

async function install(page, url) {
  await page.goto(url);
  await openMenu(page);
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/#/);
}

/** Plays South's first pit, which passes the turn, and awaits the reply. */
async function computerAnswers(page) {
  const before = await position(page);
  await page.locator('[data-pit="A"]').click();
  await expect.poll(async () => (await position(page)).replace(before, "")).toMatch(/-S$/);
}

/** Collects what a page asks for, and the errors in its console. */
function observe(page) {
  const seen = { requests: [], errors: [] };
  page.context().on("request", (request) => seen.requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  return seen;
}

/** Looks for a new version, and returns the state in which its installation ends. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
  });

test("after one visit, the top level plays untried games with the server gone", async ({ page, site }) => {
  await install(page, site.url);
  site.close();
  const { errors } = observe(page);
  for (const rules of ["awele", "kalah", "togyzkumalak"]) {
    await page.goto(`${site.url}index.html?from=${rules}#rules=${rules}&north=8`);
    await computerAnswers(page);
  }
  expect(errors).toEqual([]);
});

test("an update waits for the player, keeps the game, and spares other tabs and apps", async ({
  page,
  context,
  site,
}, info) => {
  await install(page, `${site.url}#rules=kalah`);
  await page.locator('[data-pit="A"]').click();
  await expect.poll(() => position(page)).toMatch(/-N$/);
  const played = await position(page);
  const foreign = ["another app", `mancala ${site.url}copy/ v-00/`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  const otherTab = await context.newPage();
  await otherTab.goto(`${site.url}#rules=oware&north=3`);
  await position(otherTab);

  site.folder = nextVersion(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  await expect(page.getByRole("dialog")).toBeHidden();
  await openMenu(page);
  await expect(updateButton(page)).toBeVisible();
  expect(await running(page)).toBe(versionOf(DIST));
  site.close();

  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  expect(await running(page)).toBe(versionOf(site.folder));
  expect(await position(page)).toBe(played);

  // It has not loaded its worker yet, and only the old cache still has that.
  await computerAnswers(otherTab);
  expect(await running(otherTab)).toBe(versionOf(DIST));

  await otherTab.close();
  await page.reload();
  await expect
    .poll(() => cacheNames(page))
    .toEqual([...foreign, `mancala ${site.url} ${versionOf(site.folder)}/`]);
});

const BROKEN_UPDATES = {
  "is cut off halfway": (site) => (site.cut = (path) => path.endsWith("worker_bg.wasm")),
  "brings a damaged file": (site) =>
    writeFileSync(`${site.folder}/${versionOf(site.folder)}/worker.js`, "<h1>Sorry</h1>"),
  "brings the page of another version": (site) =>
    (site.pages["index.html"] = readFileSync(`${DIST}/index.html`)),
};

for (const [fault, breakUpdate] of Object.entries(BROKEN_UPDATES)) {
  test(`an update that ${fault} leaves the old version whole`, async ({ page, site }, info) => {
    await install(page, `${site.url}#rules=oware&north=1`);
    const before = await cacheNames(page);
    site.folder = nextVersion(info.outputPath("next"));
    breakUpdate(site);
    expect(await lookForUpdate(page)).toBe("redundant");
    expect(await cacheNames(page)).toEqual(before);

    site.close();
    await page.reload();
    expect(await running(page)).toBe(versionOf(DIST));
    await computerAnswers(page);
    await openMenu(page);
    await expect(page.getByRole("dialog")).toContainText("Ready to play offline");
  });
}

test("a cache that was emptied is filled again by the next visit", async ({ page, site }) => {
  await install(page, site.url);
  const held = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await held();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(held).toBe(whole);
});

test("the app has a sound manifest, and keeps to its origin and its policy", async ({
  page,
  context,
  site,
}) => {
  const { requests, errors } = observe(page);
  await install(page, `${site.url}#rules=kalah&north=2`);
  await computerAnswers(page);
  expect(requests.filter((url) => !`${url}/`.startsWith(site.url))).toEqual([]);
  expect(errors).toEqual([]);

  const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(manifest.data).icons.filter(({ type }) => type === "image/png")) {
    const png = readFileSync(`${DIST}/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect((await fetch(site.url)).headers.get("content-security-policy")).toBe(policy);
});

test("mancala.html plays from a file, computer included, and asks for nothing else", async ({ page }) => {
  const file = pathToFileURL(`${DIST}/mancala.html`).href;
  const { requests, errors } = observe(page);
  await page.goto(`${file}#rules=kalah&north=8`);
  await computerAnswers(page);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
  expect(errors).toEqual([]);
});

test("a missing manifest or icon does not stop offline use", async ({ page, site }) => {
  for (const path of ["manifest.webmanifest", "icons/icon-512.png"]) {
    site.pages[path] = (response) => response.writeHead(404).end();
  }
  await install(page, `${site.url}#rules=oware&north=1`);
  site.close();
  await page.reload();
  await computerAnswers(page);
});

test("a host that does not add the slash works, links and offline use included", async ({ page, site }) => {
  await install(page, `${site.url.slice(0, -1)}?from=mail#rules=oware&north=1`);
  expect(page.url()).toContain(`${site.url}?from=mail`);
  site.close();
  expect(await position(page)).toBe("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  await computerAnswers(page);
});

test("offline, the address without its slash loads where the host allows that", async ({ page }) => {
  const allowed = { "service-worker-allowed": "/games/mancala" };
  const site = await serve({ headers: (path) => (path === "sw-slash.js" ? allowed : {}) });
  await install(page, site.url);
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.getRegistration("/games/mancala");
    if (installing) await new Promise((installed) => (installing.onstatechange = installed));
  });
  site.close();
  await page.goto(`${site.url.slice(0, -1)}?from=mail#rules=oware&north=1`);
  await computerAnswers(page);
  expect(page.url()).toContain(`${site.url}?from=mail`);
});

test("offline, the address without its slash loads where the host redirects it", async ({ page, site }) => {
  site.pages["index.html"] = (response, { url }) =>
    url.endsWith("/mancala")
      ? response.writeHead(301, { location: site.url }).end()
      : response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(`${DIST}/index.html`));
  await install(page, site.url);
  site.close();
  await page.goto(`${site.url.slice(0, -1)}#rules=oware&north=1`);
  await computerAnswers(page);
});

test("a host that takes the slash off works, styles included", async ({ page, site }) => {
  const address = site.url.slice(0, -1);
  site.pages["index.html"] = (response, { url }) =>
    url.endsWith("/")
      ? response.writeHead(301, { location: address }).end()
      : response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(`${DIST}/index.html`));
  await page.goto(`${address}#rules=oware&north=1`);
  await computerAnswers(page);
  expect(site.requests).toContain(`${versionOf(DIST)}/site.css`);
});

test("a host that sends the first release's policy still works", async ({ page }) => {
  const headers = () => ({ "content-security-policy": released("site-policy.txt").trim() });
  const site = await serve({ headers });
  page.on("close", site.close);
  await install(page, `${site.url}#rules=oware&north=1`);
  await computerAnswers(page);
});
