//! Reads the engine's lines.

use mancala_games::{Game, Move};
use mancala_protocol::Line;

pub fn first_move(game: &Game, line: &Line) -> Option<Move> {
    game.parse_move(line.moves.get(..1)?)
}
