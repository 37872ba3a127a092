//! The exact share of the side to move on every board with few seeds.

use mancala_model::packed::{COLUMNS, PackedBoard, Solvable, boards_below, rank};
use mancala_model::{Child, Next};

use crate::share::total_share;

const CLEARED_AT_ONCE: usize = 1 << 20;

/// A byte for each board, by rank. It grows a seed at a time and answers for the finished part.
pub(crate) struct StoreEndgame {
    model: Solvable,
    shares: Vec<u8>,
    /// The seeds on the largest boards that there is memory for.
    pub limit: u8,
    /// Boards with at most this many seeds are finished.
    ready: u8,
    /// The seeds in the lighter row of the boards being worked on, once any are.
    split: Option<u8>,
    /// The heavier rows still to do, last first.
    heavy: Vec<u64>,
    /// The rows that each of those is paired with. They are fewer, so their boards stay in the cache.
    light: Vec<u64>,
}

/// Every row of `seeds`. A sowing that stays within the row gives an earlier one.
fn rows(seeds: u8) -> Vec<u64> {
    fn fill(row: u64, pit: usize, left: u8, rows: &mut Vec<u64>) {
        if pit == 0 {
            return rows.push(row | u64::from(left));
        }
        for here in (0..=left).rev() {
            let row = row | u64::from(here) << (8 * pit);
            fill(row, pit - 1, left - here, rows);
        }
    }
    let mut rows = Vec::new();
    fill(0, COLUMNS - 1, seeds, &mut rows);
    rows
}

/// The fewest seeds in the lighter row of a board on which play goes on.
fn lightest_row(model: Solvable) -> u8 {
    u8::from(!model.waits_for_empty_row())
}

/// The seeds up to which every board ends the game, so that there is nothing to work out.
fn ready_at_once(model: Solvable) -> u8 {
    if model.waits_for_empty_row() { 0 } else { 1 }
}

impl StoreEndgame {
    /// Reserves room for boards of up to `seeds`, or as many as memory allows.
    pub fn new(model: Solvable, seeds: u8) -> Self {
        let mut shares = Vec::new();
        let fits = |&seeds: &u8| {
            usize::try_from(boards_below(seeds + 1))
                .is_ok_and(|n| shares.try_reserve_exact(n).is_ok())
        };
        let limit = (1..=seeds).rev().find(fits).unwrap_or(0);
        Self {
            model,
            shares,
            limit,
            ready: ready_at_once(model),
            split: None,
            heavy: Vec::new(),
            light: Vec::new(),
        }
    }

    /// Starts again, in the same memory, unless the table is for this model.
    pub fn retarget(&mut self, model: Solvable) {
        if self.model != model {
            self.model = model;
            self.ready = ready_at_once(model);
            self.split = None;
            self.heavy.clear();
        }
    }

    /// The seeds up to which the table answers for `model`.
    pub fn reach(&self, model: Solvable) -> u8 {
        if self.model == model { self.ready } else { 0 }
    }

    /// The share of the side to move on a board within reach.
    #[inline]
    pub fn share(&self, rank: u64) -> u8 {
        self.shares[rank as usize]
    }

    /// Like [`StoreEndgame::share`], for any rank, to bring it into the cache.
    #[inline]
    pub fn touch(&self, rank: u64) -> u64 {
        let share = self.shares.get(rank as usize);
        share.map_or(0, |&share| share.into())
    }

    /// Takes a small step towards boards of one more seed. Returns its cost, in boards worked out.
    pub fn grow(&mut self) -> usize {
        let seeds = self.ready + 1;
        let (cleared, size) = (self.shares.len(), boards_below(seeds + 1) as usize);
        if cleared < size {
            self.shares.resize(size.min(cleared + CLEARED_AT_ONCE), 0);
            return (self.shares.len() - cleared) / 64;
        }
        let Some(heavy) = self.heavy.pop() else {
            let split = self
                .split
                .map_or(lightest_row(self.model), |split| split + 1);
            if 2 * split > seeds {
                self.ready = seeds;
                self.split = None;
                return 0;
            }
            self.split = Some(split);
            self.heavy = rows(seeds - split);
            self.heavy.reverse();
            self.light = rows(split);
            return self.light.len();
        };
        // A move either banks a seed, or advances the mover's row and turns the board. So the two
        // views of a board, taken in this order, need only what is already there.
        let pairs = if self.split.is_some_and(|split| 2 * split == seeds) {
            self.light.len() - self.heavy.len()
        } else {
            self.light.len()
        };
        for index in 0..pairs {
            let (own, other) = (heavy, self.light[index]);
            let board = PackedBoard { own, other };
            self.work_out(board);
            self.work_out(board.flipped());
        }
        2 * pairs
    }

    #[inline(always)]
    fn work_out(&mut self, board: PackedBoard) {
        self.shares[rank(board) as usize] = self.best_share(board);
    }

    #[inline(always)]
    fn best_share(&self, board: PackedBoard) -> u8 {
        let mut best = 0;
        self.model.for_each_move(board, |child| {
            best = best.max(total_share(self.model, &child, self.later_share(&child)));
        });
        best
    }

    #[inline(always)]
    fn later_share(&self, child: &Child) -> u8 {
        match child.next {
            Next::Over(_) => 0,
            Next::Mover if child.board.chain().is_some() => self.share_in_chain(child.board),
            _ => self.share(rank(child.board)),
        }
    }

    /// The table holds no board with a waiting chain, so this one is searched.
    #[inline(never)]
    fn share_in_chain(&self, board: PackedBoard) -> u8 {
        self.best_share(board)
    }
}
