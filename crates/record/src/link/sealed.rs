//! A move that the receiver of a link may not know yet, written so that it cannot be read at a glance.
//!
//! It is no lock: whoever tries each move finds it, as this does.

use mancala_rules::{Game, Move};

use crate::LinkError;
use crate::fingerprint::hash;

/// The seal of a move after those of `game`. It differs from one `id` to another.
pub(super) fn seal(id: &str, game: &Game, mv: Move) -> String {
    let moves = Move::text(game.moves());
    format!("{:08x}", hash(&format!("{id} {moves}{mv}")) >> 32)
}

/// Plays the move that has this seal.
pub(super) fn play(id: &str, game: &mut Game, sealed: &str) -> Result<(), LinkError> {
    let is_sealed = |&mv: &Move| seal(id, game, mv).eq_ignore_ascii_case(sealed);
    let mv = game.legal_moves().find(is_sealed);
    match mv.map(|mv| game.play(mv)) {
        Some(Ok(())) => Ok(()),
        _ => Err(LinkError::Seal(sealed.into())),
    }
}
