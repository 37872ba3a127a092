// The layout audit: a host for its scripts, and its states in a language.

import { readFileSync } from "node:fs";
import { fixture } from "../game.js";
import { ROOT, serve } from "../server.js";

export { STATES } from "./states.js";

/** Phones both ways, a tablet both ways and a desktop. */
export const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 750],
  [844, 340],
  [915, 360],
  [694, 698],
  [768, 1024],
  [1024, 768],
  [1440, 900],
];

const GUEST = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
  <script type="module" src="embed.js"></script><mancala-game speed="instant"></mancala-game>
  <script>
    for (const part of new URLSearchParams(location.hash.slice(1))) document.body.children[1].setAttribute(...part);
  </script>`;

/** Serves the site with no policy and no service worker, beside `audit.html`. */
export function serveAudit() {
  const script = (name) => [name, readFileSync(`${import.meta.dirname}/${name}`)];
  const pages = {
    ...Object.fromEntries(["inspect.js", "visit.js"].map(script)),
    // Unseen, it is laid out but not painted.
    "audit.html": '<!doctype html><body style="margin: 0; opacity: 0">',
    "guest.html": GUEST,
    "sw.js": (response) => response.writeHead(404).end(),
  };
  return serve({ pages, headers: () => ({ "cache-control": "max-age=3600" }) });
}

/** A state as `visit` takes it. */
export function inLanguage({ address, shows, steps, hasLibrary, aids }, language) {
  const messages = readFileSync(`${ROOT}/locales/${language}.ftl`, "utf8");
  const words = (id) => messages.match(new RegExp(`^${id} = (.*)`, "m"))[1].trim();
  const entries = hasLibrary ? JSON.parse(fixture("profile-v2-browser.json")).indexedDB.entries : {};
  const settings = JSON.parse(entries.settings ?? '{ "version": 1 }');
  entries.settings = JSON.stringify({ ...settings, ...aids, language, speed: "instant", sound: false });
  return {
    address: address.startsWith("guest") ? `${address}&lang=${language}` : address,
    entries,
    steps: steps.map((step) => (step.label ? { label: words(step.label) } : step)),
    shows,
  };
}
