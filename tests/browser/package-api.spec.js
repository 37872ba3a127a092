// The package's `Game`, called in Node.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/server.js";

let Game;
test.beforeAll(async () => ({ Game } = await import(`${ROOT}/pkg/index.js`)));

function causeOf(call) {
  try {
    call();
  } catch (error) {
    return error.cause;
  }
}

test("the recorded games play the same in wasm", () => {
  const tables = ["games", "next-games"].map((name) =>
    readFileSync(`${ROOT}/tests/vectors/${name}.tsv`, "utf8"),
  );
  const rows = tables.flatMap((table) => table.trim().split("\n").slice(1));
  for (const [rules, moves, result] of rows.map((row) => row.split("\t"))) {
    const game = new Game({ rules });
    for (let played = 0; played < moves.length;) {
      const move = game.legal.find((legal) => moves.startsWith(legal, played));
      game.play(move);
      played += move.length;
    }
    expect(game.position).toBe(result);
    while (game.undo());
    expect(game.moves).toBe("");
  }
});

test("bad options are errors that name their cause", () => {
  for (const [options, cause] of [
    ["kalah", "options"],
    [null, "options"],
    [{ rule: "kalah" }, "options"],
    [{ rules: 4 }, "rules"],
    [{ rules: "chess" }, "rules"],
    [{ position: "1-2" }, "position"],
    [{ moves: "AA" }, "moves"],
    [{ end: "soon" }, "end"],
  ]) {
    expect(causeOf(() => new Game(options))).toBe(cause);
  }
});

test("a refused move changes nothing", () => {
  const game = new Game({});
  for (const move of [null, 1, "", "AB", "a", "r"]) {
    expect([causeOf(() => game.play(move)), game.moves]).toEqual(["move", ""]);
  }
});
