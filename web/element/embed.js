// The entry point of embed.js. It names no version, so a cached copy outlives any deployment.

import { download } from "../host.js";
import { defineElement } from "./define.js";

async function currentFolder() {
  const name = await download(new URL("version.txt", import.meta.url), { cache: "no-cache" });
  return new URL(new TextDecoder().decode(name).trim(), import.meta.url);
}

defineElement(async () => {
  const folder = await currentFolder();
  /** @type {import("../host.js").Load} */
  const load = (path) =>
    // The worker is loaded late. If the site has been deployed again by then, the new one serves.
    download(new URL(path, folder)).catch(async () => download(new URL(path, await currentFolder())));
  /** @type {typeof import("./boards.js")} */
  const { startBoards } = await import(new URL("element.js", folder).href);
  return startBoards(load);
});
