/** Prints one figure of the benchmark beside its target. A miss makes the benchmark's script fail. */
export function report(name, value, unit, { most, least } = {}) {
  const target = most !== undefined ? `at most ${most}` : least !== undefined ? `at least ${least}` : "";
  const missed = value > most || value < least || Number.isNaN(value);
  if (missed) process.exitCode = 1;
  console.log(`${name.padEnd(44)} ${`${value} ${unit}`.padEnd(12)} ${target}${missed ? "  MISSED" : ""}`);
}
