// The packed tarball, installed in a fresh folder outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test as base } from "./hosts.js";
import { ROOT } from "./server.js";

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function install({}, use) {
  const folder = mkdtempSync(`${tmpdir()}/mancala-package-`);
  const write = (name, text) => writeFileSync(`${folder}/${name}`, text);
  const node = (args, input) =>
    execFileSync(process.execPath, args, { cwd: folder, input, encoding: "utf8", timeout: 60_000 });
  const strictly = "--strict --noEmit --target es2022 --module nodenext".split(" ");
  const typeCheck = (...args) => node([`${ROOT}/node_modules/typescript/bin/tsc`, ...strictly, ...args]);
  /** Gives the project some of the workspace's packages, with no download. */
  function borrow(...names) {
    for (const name of names) {
      mkdirSync(dirname(`${folder}/node_modules/${name}`), { recursive: true });
      symlinkSync(`${ROOT}/node_modules/${name}`, `${folder}/node_modules/${name}`, "junction");
    }
  }

  write("package.json", '{ "type": "module" }');
  const tarball = execSync(`npm pack --silent "${ROOT}/pkg"`, { cwd: folder }).toString().trim();
  execSync(`npm install --silent --offline --no-audit ./${tarball}`, { cwd: folder });
  await use({ folder, write, node, typeCheck, borrow });
  rmSync(folder, { recursive: true });
}

/** Gives tests a `project` that depends on the package. */
export const test = base.extend({ project: install });
export { expect } from "@playwright/test";
