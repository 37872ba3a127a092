// The last commit, as a newcomer gets it by its git URL. Each test builds from nothing.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/server.js";

const GIT_URL = pathToFileURL(ROOT).href;
let folder;

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

test.beforeEach(() => (folder = mkdtempSync(`${tmpdir()}/mancala-outside-`)));
test.afterEach(() => rmSync(folder, { recursive: true, maxRetries: 5 }));

test("a new crate that depends on the rules plays a game", () => {
  run("cargo", "init", "--name", "newcomer");
  run("cargo", "add", "mancala-rules", "--git", GIT_URL);
  writeFileSync(
    `${folder}/src/main.rs`,
    `use mancala_rules::{Game, Side};
    fn main() {
        let mut game = Game::new("kalah".parse().unwrap());
        while let Some(first) = game.legal_moves().next() {
            game.play(first).unwrap();
        }
        let outcome = game.outcome().unwrap();
        print!("{}", outcome.score(Side::South) + outcome.score(Side::North));
    }`,
  );
  expect(run("cargo", "run")).toBe("48");
});

test("cargo install gives a working mancala", () => {
  run("cargo", "install", "--git", GIT_URL, "mancala-cli", "--root", ".");
  expect(run(`${folder}/bin/mancala`, "perft", "--rules", "oware", "4").trim()).toMatch(/\b1014$/);
});

test("a fresh clone serves the game with the README's command", async ({ page }) => {
  run("git", "clone", GIT_URL, ".");
  expect(readFileSync(`${folder}/README.md`, "utf8")).toContain("cargo xtask serve");
  const server = spawn("cargo", ["xtask", "serve"], {
    cwd: folder,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const address = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) =>
        String(text)
          .match(/http:\/\/127\.0\.0\.1:\d+\//)
          ?.forEach(resolve),
      );
      server.on("exit", (code) => reject(new Error(`cargo xtask serve ended with ${code}`)));
    });
    await page.goto(`${address}#rules=oware&north=3`);
    await page.locator('[data-pit="A"]').click();
    await expect(page.locator("[data-position]")).toHaveAttribute("data-position", /^(?!4-4-4-4-4-4).*-S$/);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
});
