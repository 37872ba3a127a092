// Starts the wasm that every `<mancala-game>` of a page shares.

import init, { Runtime } from "built/element.js";
import boardStyle from "built/element.css";
import { createHost, startWasm } from "../host.js";
import { followTranslation } from "../translation.js";

/**
 * @param {import("../host.js").Load} load
 * @returns {Promise<import("./define.js").Boards>}
 */
export async function startBoards(load) {
  await startWasm(init, load("element_bg.wasm"));
  const runtime = new Runtime(createHost(load));
  // Unlike a style element, a constructed sheet needs nothing from the page's style-src.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(boardStyle);

  return {
    prepare: (element) => runtime.prepare(element),

    open(element, emit, kept) {
      const root = /** @type {ShadowRoot} */ (element.shadowRoot);
      if (!root.adoptedStyleSheets.includes(sheet))
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
      root.replaceChildren();
      followTranslation(root);
      /** @param {string} move */
      const allows = (move) => {
        const options = { detail: { move }, bubbles: true, composed: true, cancelable: true };
        return element.dispatchEvent(new CustomEvent("mancala-before-move", options));
      };
      return runtime.open(element, root, emit, allows, kept);
    },

    // The drawing follows the first layout, which a hidden element or tab may never get.
    async drawn(element) {
      const deadline = performance.now() + 2000;
      do await new Promise((resolve) => setTimeout(resolve, 8));
      while (
        !element.shadowRoot?.querySelector(".board svg") &&
        element.clientHeight > 0 &&
        performance.now() < deadline
      );
    },
  };
}
