// Finds the browsers and drivers of this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find(existsSync);
}

/**
 * Launch options for the Chromium in MANCALA_CHROMIUM, else the one on PATH, else Playwright's own.
 * On PATH, any `preferred` names come first.
 */
export function chromiumOptions(...preferred) {
  return {
    executablePath:
      process.env.MANCALA_CHROMIUM ??
      findProgram(...preferred, "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-quic"],
  };
}
