// The page's side of offline use. The service worker is workers/offline.js.

/** Installing starts a worker and downloads everything, which would slow the first screen. */
const FIRST_SCREEN_MS = 700;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Installs the site, and tells `listener` once all of it is cached and whenever a new version waits.
 * @param {(state: "ready" | "update") => void} listener
 */
export async function watchOffline(listener) {
  await new Promise((resolve) => setTimeout(resolve, FIRST_SCREEN_MS));
  try {
    const workers = navigator.serviceWorker;
    const current = await workers.register(new URL("../sw.js", import.meta.url));
    registration = current;
    workers.addEventListener("message", () => current.waiting || listener("ready"), { once: true });
    workers.startMessages();

    const checkReady = () => current.active?.postMessage({ running: import.meta.url });
    const checkWaiting = () => current.active && current.waiting && listener("update");
    const follow = () =>
      current.installing?.addEventListener("statechange", ({ target }) => {
        const { state } = /** @type {ServiceWorker} */ (target);
        if (state === "installed") checkWaiting();
        if (state === "activated") checkReady();
      });
    current.onupdatefound = follow;
    follow();
    checkReady();
    checkWaiting();

    // An installed app can stay open for weeks without the navigation that looks for an update.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) current.update().catch(() => {});
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The game then needs the network.
  }
}

/** Switches this tab to the waiting version. Other tabs keep theirs. */
export function applyUpdate() {
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.onstatechange = () => next.state === "activated" && location.reload();
  next.postMessage({ takeOver: true });
}
