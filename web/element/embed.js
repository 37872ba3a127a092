// The entry point of embed.js. It names no version, so a cached copy outlives any deployment.

import { download } from "../download.js";
import { Failure } from "../failure.js";
import { defineElement } from "./define.js";

const IMPORT_MS = 30_000;
let failedImports = 0;

async function currentFolder() {
  const name = await download(new URL("version.txt", import.meta.url), { cache: "no-cache" });
  return new URL(new TextDecoder().decode(name).trim(), import.meta.url);
}

/**
 * @param {URL} folder
 * @returns {Promise<typeof import("./boards.js")>}
 */
function importBoards(folder) {
  // Browsers remember a failed import by its address.
  const { href } = new URL(failedImports ? `element.js?${failedImports}` : "element.js", folder);
  return new Promise((resolve, reject) => {
    /** @param {import("../failure.js").Kind} kind */
    const fail = (kind) => {
      failedImports++;
      reject(new Failure(kind, `could not load ${href} (${kind})`));
    };
    const timer = setTimeout(fail, IMPORT_MS, "timeout");
    import(href).then(resolve, () => fail("network")).finally(() => clearTimeout(timer));
  });
}

defineElement(async () => {
  const folder = await currentFolder();
  /** @type {import("../host.js").Load} */
  const load = (path) =>
    download(new URL(path, folder)).catch(async (failure) => {
      // The worker is loaded late. If the site has been deployed again by then, the new one serves.
      // A host's 404 often lacks the CORS header, and then looks like a fault of the network.
      if (failure.kind !== "missing" && failure.kind !== "network") throw failure;
      return download(new URL(path, await currentFolder()));
    });
  return (await importBoards(folder)).startBoards(load);
});
