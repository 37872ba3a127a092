// Says why index.html stays at "Loading…" if its script did not load. It lies outside the version's
// folder, which may be what is missing, and it is a file since a host's policy allows no new inline script.

import { showBootFailure } from "./boot-failure.js";
import { download } from "./download.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const script = new URL(/** @type {HTMLScriptElement} */ (document.querySelector("script[onerror]")).src);

/** A browser may remember that a module failed, so only a reload can run it. */
async function reloadOnceItArrives() {
  try {
    await download(script);
    location.reload();
  } catch (failure) {
    showBootFailure(root, failure, reloadOnceItArrives);
  }
}

/** A failed import does not say what kind of failure it was, but a download does. @param {unknown} error */
async function explain(error) {
  let cause = error;
  try {
    await download(script);
  } catch (failure) {
    cause = failure;
  }
  showBootFailure(root, cause, reloadOnceItArrives);
}

// A module runs only once, so this starts nothing that has started.
import(script.href).catch(explain);
