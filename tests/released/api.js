// Every member of the headless API.

import assert from "node:assert/strict";
import { Engine, Game } from "mancala-game";

const stateOf = ({ rules, position, moves, legal, result, turn }) => ({
  rules,
  position,
  moves,
  legal,
  result,
  turn,
});

assert.deepEqual(stateOf(new Game()), {
  rules: "bantumi",
  position: "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S",
  moves: "",
  legal: [..."ABCDEF"],
  result: null,
  turn: "south",
});

const chain = new Game({ rules: "bantumi,chain=optional", moves: "F" });
assert.deepEqual(chain.legal, ["r", "s"]);
assert.equal(chain.play("r"), undefined);
assert.equal(chain.position, "3-3-3-3-3-0-4-0-4-4-4-4-1-0-S-f");
assert.deepEqual([chain.undo(), chain.undo(), chain.undo(), chain.moves], [true, true, false, ""]);

for (const [reason, winner, south, north, rules, position, moves, end] of [
  ["empty-row", "north", 1, 3, "kalah", "0-0-0-0-0-1-3-0-0-0-0-0-0-0-S", "F"],
  ["starvation", "south", 1, 0, "awele", "0-0-0-0-0-1-0-0-0-0-0-0-0-0-S", "Fa"],
  ["no-legal-move", null, 4, 4, "oware", "1-0-0-0-0-0-0-0-0-0-0-0-3-4-S"],
  ["majority", "south", 5, 1, "oware", "0-0-0-0-0-1-1-0-0-0-0-1-3-0-S", "F"],
  ["stalemate", null, 0, 0, "awele", "0-0-0-0-0-1-0-0-0-0-0-1-0-0-S", "FfAaBbCcDdEe"],
  ["already-over", "south", 2, 1, "kalah", "0-0-0-0-0-0-0-0-0-0-0-0-2-1-X"],
  ["agreed", "north", 21, 27, "kalah", undefined, "F", "agreed"],
  ["south-resigned", "north", 1, 0, "kalah", undefined, "F", "south-resigned"],
  ["north-resigned", "south", 1, 0, "kalah", undefined, "F", "north-resigned"],
]) {
  const { result, turn, legal } = new Game({ rules, position, moves, end });
  assert.deepEqual([result, turn, legal], [{ winner, south, north, reason }, null, []]);
}

const engine = new Engine();
const ending = new Game({ rules: "bantumi,seeds=4", position: "0-11-1-7-0-0-0-0-2-1-5-4-12-5-N" });
const scores = await engine.scores(ending, { time: 60_000 });
const [{ move, line, ...best }] = scores;
assert.deepEqual(best, { score: 6, exact: true });
assert.equal(line[0], move);
assert.deepEqual(scores.map(({ move }) => move).sort(), ending.legal);
assert.ok(scores.every(({ score }, index) => index === 0 || score <= scores[index - 1].score));
assert.ok(ending.legal.includes(await engine.bestMove(ending)));

const game = new Game({ rules: "oware" });
for (const [cause, call] of [
  ["options", () => new Game("oware")],
  ["rules", () => new Game({ rules: "chess" })],
  ["position", () => new Game({ position: "1-2" })],
  ["moves", () => new Game({ moves: "a" })],
  ["end", () => new Game({ end: "soon" })],
  ["move", () => game.play("a")],
  ["game", () => engine.bestMove("oware")],
  ["level", () => engine.bestMove(game, { level: 9 })],
  ["time", () => engine.scores(game, { time: NaN })],
  ["engine", () => Promise.all([engine.scores(game, { time: 3_600_000 }), engine.close()])],
]) {
  await assert.rejects(
    async () => call(),
    (error) => error instanceof Error && error.cause === cause,
    cause,
  );
}

const controller = new AbortController();
const search = engine.scores(game, { time: 3_600_000, signal: controller.signal });
controller.abort();
await assert.rejects(search, { name: "AbortError" });
assert.ok(game.legal.includes(await engine.bestMove(game, { level: 1 })));
console.log("done");
