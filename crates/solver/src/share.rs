//! Moves reckoned in shares: how much of what is [at stake](Solvable::stake) a side takes.

use mancala_model::packed::Solvable;
use mancala_model::{Child, Next};

/// What the mover takes in all, if whoever decides next takes `later` of what is left.
#[inline]
pub fn total_share(model: Solvable, child: &Child, later: u8) -> u8 {
    match child.next {
        Next::Opponent => child.gain + model.stake(child.board) - later,
        _ => child.gain + later,
    }
}
