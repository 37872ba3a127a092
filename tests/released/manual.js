import { Engine, Game } from "mancala-game";

const engine = new Engine();
const game = new Game({ rules: "kalah" });

const [best] = await engine.scores(game, { time: 200 });
console.log(`${best.move} is worth ${best.score} seeds`);

while (!game.result) {
  game.play(game.turn === "south" ? game.legal[0] : await engine.bestMove(game, { level: 4 }));
}
console.log(`${game.result.winner} wins, ${game.result.south} to ${game.result.north}`);
