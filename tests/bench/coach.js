// How much the explainer explains, and how well the ratings fit. It takes about ten minutes.

import { execFileSync } from "node:child_process";
import { report } from "../support/figures.js";

const MAIN_GAMES = ["bantumi", "kalah", "awele", "oware", "mangala", "togyzkumalak"];
const ONLY_THOSE = MAIN_GAMES.flatMap((game) => ["--only", game]);

/** The rows that a command of the lab prints. */
function lab(...args) {
  const text = execFileSync("cargo", ["lab", ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  console.log(text);
  return text
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
}

const explained = lab("explanations").slice(1);
const total = (column) => explained.reduce((sum, row) => sum + Number(row[column]), 0);
report("Explanations checked", total(1), "", { least: 10000 });
report("False explanations", total(2), "", { most: 0 });
for (const [game, , , , , longRun, , withCause] of explained.filter(([game]) => MAIN_GAMES.includes(game))) {
  report(`Hints for the long run in ${game}`, Number(longRun), "%", { most: 15 });
  report(`Mistakes with a cause in ${game}`, Number(withCause), "%", { least: 90 });
}

for (const [game, ...percents] of lab("check-ratings", ...ONLY_THOSE).slice(1)) {
  report(`Rated within a level in ${game}, at worst`, Math.min(...percents.map(Number)), "%", { least: 90 });
}

lab("rate-puzzles", "--check", ...ONLY_THOSE);
