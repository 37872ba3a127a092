// The service worker of the site's address without its last slash, which lies outside the other's scope.
// Offline, it sends the browser on to the address with the slash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { pathname } = new URL(worker.registration.scope);

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  // A scope is a prefix, so it also takes in the site's neighbours, such as `/mancala-club`.
  if (event.request.mode !== "navigate" || url.pathname !== pathname) return;
  url.pathname += "/";
  event.respondWith(fetch(event.request).catch(() => Response.redirect(url)));
});

export {};
