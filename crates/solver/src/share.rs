//! Moves reckoned in shares: how many of the seeds in play a side takes.

use mancala_model::{Child, Next, SearchBoard};

/// What the mover takes in all, if whoever decides next takes `later` of the seeds left.
#[inline]
pub fn total_share(child: &Child, later: u8) -> u8 {
    match child.next {
        Next::Opponent => child.gain + child.board.seeds_in_play() - later,
        _ => child.gain + later,
    }
}
