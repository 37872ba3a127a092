// What the tests of the study screens share.

import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

export const recordPath = (name) => `${ROOT}/tests/records/${name}`;

function rowsOf(path) {
  const lines = readFileSync(`${ROOT}/data/${path}`, "utf8").trim().split(/\r?\n/);
  return lines.slice(1).map((line) => line.split("\t"));
}

export const puzzlesOf = (game) =>
  rowsOf(`puzzles/${game}.tsv`).map(([, position, solution, , , goodTries]) => ({
    position,
    solution,
    goodTries: goodTries.split(" "),
  }));

/** The solution of every puzzle and every example of the course in a game, by its position. */
export const solutionsOf = (game) =>
  new Map([
    ...puzzlesOf(game).map(({ position, solution }) => [position, solution]),
    ...rowsOf("course.tsv").flatMap(([rules, , position, solution]) =>
      rules === game ? [[position, solution]] : [],
    ),
  ]);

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
