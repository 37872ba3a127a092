//! A move that a proof may try, and what the tables know of it.

use mancala_model::packed::{Solvable, rank};
use mancala_model::{Child, Next, SearchBoard};

use crate::hash::{Bounds, Key};
use crate::share::total_share;
use crate::tables::Tables;

/// A move with the rank of its board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Branch {
    pub child: Child,
    pub rank: u64,
}

impl Branch {
    pub fn new(child: Child) -> Self {
        let rank = rank(child.board);
        Self { child, rank }
    }

    /// What the tables say of the share of whoever takes this branch.
    #[inline(always)]
    pub fn known(&self, tables: &Tables, model: Solvable) -> Bounds {
        let Self { child, rank } = self;
        let seeds = child.board.seeds_in_play();
        let stake = model.stake(child.board);
        // A rank does not tell that a chain waits.
        let later = if matches!(child.next, Next::Over(_)) || child.board.chain().is_some() {
            Bounds::between(0, stake)
        } else if seeds <= tables.endgame.reach(model) {
            let share = tables.endgame.share(*rank);
            Bounds::between(share, share)
        } else {
            tables.hash.get(Key::new(model, *rank))
        };
        let with_least = total_share(model, child, later.low);
        let with_most = total_share(model, child, later.high.min(stake));
        Bounds::between(with_least, with_most)
    }
}
