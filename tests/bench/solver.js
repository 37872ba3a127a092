// How fast `mancala solve` is from cold, and whether the wasm build's top level plays perfectly in time.
// To race another solver, give its shell command in BANTUMI_PEER or KALAH_PEER.

import { execFileSync } from "node:child_process";
import { report } from "../support/figures.js";

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function timed(program, ...args) {
  const began = performance.now();
  const output = run(program, ...args);
  return { output, seconds: (performance.now() - began) / 1000 };
}

run("cargo", "build", "--quiet", "--release", "--package", "mancala-cli");
for (const [rules, margin, peer] of [
  ["bantumi,seeds=4", 10, process.env.BANTUMI_PEER],
  ["kalah", 8, process.env.KALAH_PEER],
  ["mangala", 0],
]) {
  const { output, seconds } = timed(
    "cargo",
    "run",
    "--quiet",
    "--release",
    "--package",
    "mancala-cli",
    "--",
    "solve",
    "--rules",
    rules,
  );
  report(`Margin of ${rules}`, Number(output), "seeds", { least: margin, most: margin });
  report("  solved from cold in", seconds.toFixed(1), "s");
  if (peer)
    report("  the peer takes", (timed("sh", "-c", peer).seconds / seconds).toFixed(1), "times", { least: 3 });
}

for (const [name, ...args] of [
  ["the solved positions", "--positions", "tests/vectors/solved.tsv"],
  ["bantumi", "--rules", "bantumi"],
  ["kalah,seeds=3", "--rules", "kalah,seeds=3"],
  ["bantumi,seeds=4, moving first", "--rules", "bantumi,seeds=4", "--first"],
  ["kalah, moving first", "--rules", "kalah", "--first"],
  ["Mangala's solved positions", "--positions", "tests/vectors/more-solved.tsv"],
]) {
  const findings = run("cargo", "lab", "audit", "node pkg/uci.js", ...args);
  const number = (pattern) => Number(findings.match(pattern)?.[1]);
  report(`Level 8 in ${name}`, number(/(\d+) moves/), "moves");
  report("  not best", number(/(\d+) not best/), "", { most: 0 });
  report("  slowest", number(/slowest (\d+)/), "ms", { most: 1000 });
}
