//! What several tests need.

use mancala_games::{Game, Move};
use mancala_protocol::Analysis;

/// The move that the best line begins with.
pub fn best_move(game: &Game, analysis: &Analysis) -> Move {
    game.parse_move(&analysis.lines[0].moves[..1]).unwrap()
}
