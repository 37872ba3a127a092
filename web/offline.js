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
    const onCached = () => {
      if (!current.waiting) listener("ready");
    };
    workers.addEventListener("message", onCached, { once: true });
    workers.startMessages();

    const askWhetherCached = () => current.active?.postMessage({ running: import.meta.url });
    const tellOfUpdate = () => {
      if (current.active && current.waiting) listener("update");
    };
    const followInstallation = () => {
      const worker = current.installing;
      worker?.addEventListener("statechange", async () => {
        if (worker.state === "installed") tellOfUpdate();
        if (worker.state === "activated") {
          await coverAddressWithoutSlash();
          askWhetherCached();
        }
      });
    };
    current.onupdatefound = followInstallation;
    followInstallation();
    askWhetherCached();
    tellOfUpdate();

    // An installed app can stay open for weeks without the navigation that looks for an update.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) current.update().catch(() => {});
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The game then needs the network.
  }
}

/** A service worker may answer for an address outside its own folder only if the host allows it. */
async function coverAddressWithoutSlash() {
  const script = new URL("../sw-slash.js", import.meta.url);
  const scope = new URL(".", script).pathname.slice(0, -1);
  if (!scope) return;
  try {
    const { headers } = await fetch(script, { method: "HEAD" });
    if (headers.has("Service-Worker-Allowed")) await navigator.serviceWorker.register(script, { scope });
  } catch {
    // That address then needs the network, or a redirect that the browser has cached.
  }
}

/** Switches this tab to the waiting version. Other tabs keep theirs. */
export function applyUpdate() {
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.onstatechange = () => {
    if (next.state === "activated") location.reload();
  };
  next.postMessage({ takeOver: true });
}
