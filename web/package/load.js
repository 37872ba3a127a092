// Reads the package's own files, in Node or in a page.

import files from "built/files.js";
import { download } from "../download.js";
import { Failure, messageOf } from "../failure.js";
import { builtin } from "./builtin.js";

export const isNode = Boolean(builtin) && import.meta.url.startsWith("file:");

/** @type {import("../host.js").Load} */
export async function load(path) {
  const url = files[path];
  if (!url) throw new Failure("missing", `the package does not hold ${path}`);
  if (typeof url === "function") return download(new URL((await url()).default));
  if (!isNode) return download(url);
  return builtin("fs/promises")
    .readFile(url)
    .catch((/** @type {unknown} */ error) => Promise.reject(new Failure("missing", messageOf(error))));
}
