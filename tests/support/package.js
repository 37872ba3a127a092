// The packed tarball, installed in a fresh folder outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test as base } from "@playwright/test";
import { ROOT } from "./server.js";

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function install({}, use) {
  const folder = mkdtempSync(`${tmpdir()}/mancala-package-`);
  const write = (name, text) => writeFileSync(`${folder}/${name}`, text);
  const node = (args, input) =>
    execFileSync(process.execPath, args, { cwd: folder, input, encoding: "utf8", timeout: 60_000 });
  const strictly = "--strict --noEmit --target es2022 --module nodenext".split(" ");
  const typeCheck = (name) => node([`${ROOT}/node_modules/typescript/bin/tsc`, ...strictly, name]);

  write("package.json", '{ "type": "module" }');
  const tarball = execSync(`npm pack --silent "${ROOT}/pkg"`, { cwd: folder }).toString().trim();
  execSync(`npm install --silent --offline --no-audit ./${tarball}`, { cwd: folder });
  await use({ folder, write, node, typeCheck });
  rmSync(folder, { recursive: true });
}

/** Gives tests a `project` that depends on the package. */
export const test = base.extend({ project: install });
export { expect } from "@playwright/test";
