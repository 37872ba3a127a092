// Reads the package's own files, in Node or in a page.

import files from "built/files.js";
import { download } from "../host.js";
import { builtin } from "./builtin.js";

export const isNode = Boolean(builtin) && import.meta.url.startsWith("file:");

/** @type {import("../host.js").Load} */
export async function load(path) {
  const url = files[path];
  if (!url) throw new Error(`the package does not hold ${path}`);
  return isNode ? builtin("fs/promises").readFile(url) : download(url);
}
