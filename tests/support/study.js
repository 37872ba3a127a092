// What the tests of the study screens share.

import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

export const recordPath = (name) => `${ROOT}/tests/records/${name}`;

export const puzzles = readFileSync(`${ROOT}/data/puzzles.tsv`, "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([rules, position, solution, , , goodTries = "-"]) => ({
    rules,
    position,
    solution,
    goodTries: goodTries.split(" "),
  }));

/** Pastes or drops text or a file on the study screen, as the browser would deliver it. */
export function deliver(page, type, text, asFile = false) {
  return page.locator("main").evaluate(
    (main, [type, text, asFile]) => {
      const data = new DataTransfer();
      if (asFile) data.items.add(new File([text], "game.ogn"));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      main.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
    },
    [type, text, asFile],
  );
}
