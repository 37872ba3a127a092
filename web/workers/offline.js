// The service worker. Each version of the site has a cache of its own, which is filled completely
// before that version can take over.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin. The scope tells ours from other apps', and from other copies of this one.
const PREFIX = `mancala ${scope} `;
const CACHE = PREFIX + SITE.folder;
const PAGE = "index.html";
const PATHS = [PAGE, ...SITE.optional, ...Object.keys(SITE.digests)];

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
async function download(path) {
  const integrity = SITE.digests[path];
  const response = await fetch(path, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const body = await response.blob();
  // Hosts like to add lines to HTML, so the page is checked by the folder it names, not by a digest.
  if (path === PAGE && !(await body.text()).includes(SITE.folder)) {
    throw new Error(`${PAGE} belongs to another version`);
  }
  // A copy, since a redirected response may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Makes this version's cache whole. Nothing is written unless all that the game needs has arrived. */
async function fill() {
  const held = await Promise.all(
    PATHS.map((path) => caches.match(path, { cacheName: CACHE, ignoreVary: true })),
  );
  const missing = PATHS.filter((_, index) => !held[index]);
  const responses = await Promise.all(
    missing.map((path) => (SITE.optional.includes(path) ? download(path).catch(() => null) : download(path))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => response && cache.put(missing[index], response)));
}

/**
 * Drops other versions, unless another tab may still run one or a newer one is on its way.
 * @param {string} script The address of the script that the asking page runs.
 */
async function tidy(script) {
  const names = await ownCaches();
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting || !script.includes(SITE.folder)) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  // A tab that was opened before an update goes on asking for its own version's folder.
  const cacheName = (await ownCaches()).find((name) => path.startsWith(name.slice(PREFIX.length))) ?? CACHE;
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** The address without its last slash is out of scope, but the browser may cache the host's redirect. */
async function cacheRedirect() {
  if (new URL(scope).pathname === "/") return;
  await fetch(scope.slice(0, -1)).catch(() => null);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all([fill(), cacheRedirect()])));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data.running) {
    // Filling again mends a cache that the browser or another app has emptied.
    const ready = fill().then(() => tidy(event.data.running));
    event.waitUntil(ready.then(() => event.source?.postMessage("ready")));
  }
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (PATHS.includes(path) || /^v-[0-9a-f]+\//.test(path)) event.respondWith(respond(event.request, path));
});

export {};
