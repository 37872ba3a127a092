// Later versions of the built site, for tests of updates.

import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { DIST } from "./server.js";

/** The name of the folder that holds a site's versioned files. */
export const versionOf = (site) => readdirSync(site).find((name) => name.startsWith("v-"));

/** Writes to `target` a site like the built one, but of another version, and returns `target`. */
export function nextVersion(target) {
  const [before, after] = [versionOf(DIST), "v-0123456789ab"];
  cpSync(DIST, target, { recursive: true });
  renameSync(`${target}/${before}`, `${target}/${after}`);
  for (const name of ["index.html", "sw.js", "version.txt"]) {
    const path = `${target}/${name}`;
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(before, after));
  }
  return target;
}
