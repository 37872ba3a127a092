//! What several tests need.

use mancala_engine::network::Kind;
use mancala_protocol::Evaluation;
use mancala_rules::{Game, Move};

/// Reads the files of `weights/`, and no book.
pub fn weights(path: &str) -> Option<Vec<u8>> {
    Some(Kind::at(path)?.weights().to_vec())
}

/// The move that the best line begins with.
pub fn best_move(game: &Game, analysis: &Evaluation) -> Move {
    let best = analysis.lines[0].moves[0];
    assert!(game.legal_moves().contains(best));
    best
}
