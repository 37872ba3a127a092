// Compiles only while each released type is neither wider nor narrower than it was, apart from the
// changes that CHANGELOG.md names: a move is any string, and there are more ways for a game to end.

import { Engine, Game } from "mancala-game";
import type { End, Move, MoveScore, Result, Side, State } from "mancala-game";
import type { MancalaGameElement } from "mancala-game/element";

// prettier-ignore
export const keys: Record<Move, number> = {
  A: 1, B: 2, C: 3, D: 4, E: 5, F: 6, a: 1, b: 2, c: 3, d: 4, e: 5, f: 6, r: 7, s: 8,
};
export const names: Record<Side, string> = { south: "Ama", north: "Kofi" };
export const ends: Record<End, number> = { agreed: 0, "south-resigned": -1, "north-resigned": 1 };

export function byThePlayers({ reason }: Result): boolean {
  switch (reason) {
    case "empty-row":
    case "starvation":
    case "no-legal-move":
    case "majority":
    case "stalemate":
    case "empty-board":
    case "empty-ends":
    case "cannot-pay":
    case "already-over":
      return false;
    case "agreed":
    case "south-resigned":
    case "north-resigned":
    case "south-timeout":
    case "north-timeout":
      return true;
    default:
      return reason satisfies never;
  }
}

// A program may build these, say in its own tests, so they can gain no required field.
const result: Result = { winner: null, south: 24, north: 24, reason: "agreed" };
export const state: State = { rules: "kalah", position: "", moves: "", legal: ["A"], result };
export const score: MoveScore = { move: "A", score: 1.5, exact: false, line: "Aa" };

const game = new Game({ rules: "oware", position: state.position, moves: "Aa", end: "agreed" });
new Game() satisfies State;
keys[game.legal[0]] satisfies number;
game.turn satisfies Side | null;
game.result?.winner satisfies Side | null | undefined;
game.play("A") satisfies void;
game.undo() satisfies boolean;
// @ts-expect-error A move is a string.
game.play(1);

const engine = new Engine();
const { signal } = new AbortController();
engine.bestMove(game) satisfies Promise<Move>;
keys[await engine.bestMove(game, { level: 3, signal })] satisfies number;
engine.scores(game) satisfies Promise<MoveScore[]>;
keys[(await engine.scores(game, { time: 200, signal }))[0].move] satisfies number;
engine.close() satisfies void;

const board: MancalaGameElement = document.createElement("mancala-game");
board satisfies HTMLElement;
board.ready satisfies Promise<void>;
board.state satisfies State | null;
board.play("r") satisfies boolean;
board.undo() satisfies void;
board.reset() satisfies void;
board.addEventListener("mancala-move", ({ detail }) => keys[detail.move] + detail.state.moves.length);
document.addEventListener("mancala-end", ({ detail }) => detail.state satisfies State);
window.addEventListener("mancala-error", ({ detail }) => detail.message satisfies string);
