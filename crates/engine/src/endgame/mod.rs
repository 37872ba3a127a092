//! The harvest family's endgame table, built on the device by retrograde analysis.
//!
//! It holds the margin that the mover can force from the seeds in play, if play goes on past a
//! majority and seeds that circle for ever count for nobody. Awélé is just that.

mod rank;
#[cfg(test)]
mod tests;

use mancala_rules::{HarvestOptions, Leftover, Majority, PITS_PER_SIDE};

use self::rank::{boards_below, rank, unrank};
use crate::board::Board;
use crate::model::{Child, HarvestModel, Model, Next};

/// The most seeds in play that a table covers.
pub const MAX_SEEDS: usize = 13;

/// A margin, less a little for each move until the next capture. Preferring a higher one makes
/// progress, where preferring a higher margin alone could go round in circles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(i16);

impl Worth {
    const SEED: i16 = 256;

    const fn of(margin: i32) -> Self {
        Self(margin as i16 * Self::SEED)
    }

    #[inline]
    pub const fn margin(self) -> i32 {
        ((self.0 + self.0.signum() * (Self::SEED - 1)) / Self::SEED) as i32
    }

    /// The moves until the next capture.
    pub const fn wait(self) -> i32 {
        (Self::of(self.margin()).0 - self.0).abs() as i32
    }

    /// The same worth to the other player.
    pub const fn opposed(self) -> Self {
        Self(-self.0)
    }

    /// The worth to the other player one quiet move earlier.
    #[inline]
    const fn earlier(self) -> Self {
        let longest_wait = self.0.abs() % Self::SEED == 1;
        Self(if longest_wait { 0 } else { self.0.signum() } - self.0)
    }
}

pub struct Endgame {
    model: HarvestModel,
    /// By rank. Those of `seeds` seeds are being worked out, and those of fewer are final.
    worths: Vec<Worth>,
    seeds: usize,
    /// The most seeds that there is room for.
    target: usize,
    /// A bit for each board of `seeds` seeds whose worth has to be worked out again.
    stale: Vec<u64>,
    /// The words of `stale` that the current sweep has still to visit.
    unswept: usize,
}

/// The options that give the same table as `options`.
fn essentials(options: HarvestOptions) -> HarvestOptions {
    HarvestOptions {
        majority: Majority::PlayOn,
        leftover: Leftover::Nobody,
        ..options
    }
}

impl Endgame {
    /// An empty table with room for up to `seeds` seeds, or for fewer if memory is short.
    pub fn new(options: HarvestOptions, seeds: usize) -> Self {
        let (mut worths, mut stale) = (Vec::new(), Vec::new());
        let fits = |&seeds: &usize| {
            let boards = boards_below(seeds + 1);
            worths.try_reserve_exact(boards).is_ok()
                && stale.try_reserve_exact(boards / 64 + 1).is_ok()
        };
        let target = (1..=seeds).rev().find(fits).unwrap_or(0);
        worths.push(Worth::default());
        Self {
            model: HarvestModel(essentials(options)),
            worths,
            seeds: 1,
            target,
            stale,
            unswept: 0,
        }
    }

    /// Whether the table is of use under `options`.
    pub fn serves(&self, options: HarvestOptions) -> bool {
        self.model.0 == essentials(options)
    }

    /// Whether its margins are those of the game under `options`, and not just good estimates.
    pub fn is_exact_for(&self, options: HarvestOptions) -> bool {
        self.model.0 == options
    }

    pub fn is_complete(&self) -> bool {
        self.seeds > self.target
    }

    /// Whether the table has got as far as boards with this many seeds in play.
    #[inline]
    pub fn covers(&self, seeds: usize) -> bool {
        seeds < self.seeds
    }

    /// The worth of `board` to its mover, if the table has got that far.
    #[inline]
    pub fn get(&self, board: Board) -> Option<Worth> {
        self.covers(board.seeds_in_play() as usize)
            .then(|| self.worths[rank(board)])
    }

    /// The best move on `board`, if the table has got that far.
    pub fn best_move(&self, board: Board) -> Option<Child> {
        self.get(board)?;
        self.best(board.without_stores()).map(|(_, child)| child)
    }

    #[inline]
    fn best(&self, board: Board) -> Option<(Worth, Child)> {
        let mut best = None;
        self.model.children(board, |child| {
            let after = || self.worths[rank(child.board)];
            let worth = match child.next {
                Next::Over(margin) => Worth::of(margin.into()),
                _ if child.gain == 0 => after().earlier(),
                _ => Worth::of(i32::from(child.gain) - after().margin()),
            };
            if best.is_none_or(|(best, _)| worth > best) {
                best = Some((worth, child));
            }
        });
        best
    }

    /// Builds a little more: well under a millisecond's worth.
    ///
    /// Every worth starts at nothing, and is worked out again whenever that of a successor changes.
    /// Worths only move away from nothing, so this ends, and circling is left at nothing.
    pub fn grow(&mut self) {
        const BOARDS_A_STEP: usize = 1 << 16;
        if self.is_complete() {
            return;
        }
        let (first, end) = (boards_below(self.seeds), boards_below(self.seeds + 1));
        if self.worths.len() < end {
            self.worths
                .resize(end.min(self.worths.len() + BOARDS_A_STEP), Worth::default());
            self.stale
                .resize((self.worths.len() - first).div_ceil(64), u64::MAX);
        } else if self.unswept > 0 {
            self.sweep(first, end);
        } else if self.stale.iter().any(|&word| word != 0) {
            self.unswept = self.stale.len();
        } else {
            self.stale.clear();
            self.seeds += 1;
        }
    }

    fn sweep(&mut self, first: usize, end: usize) {
        let mut budget = 1024;
        while budget > 0 && self.unswept > 0 {
            self.unswept -= 1;
            let mut word = std::mem::take(&mut self.stale[self.unswept]);
            while word != 0 {
                let index = first + self.unswept * 64 + word.trailing_zeros() as usize;
                word &= word - 1;
                budget -= 1;
                if index < end {
                    self.revise(index, first);
                }
            }
        }
    }

    #[inline]
    fn revise(&mut self, index: usize, first: usize) {
        let board = unrank(index, self.seeds);
        let worth = self
            .best(board)
            .map_or(Worth::default(), |(worth, _)| worth);
        let old = std::mem::replace(&mut self.worths[index], worth);
        if old == worth {
            return;
        }
        let (offered, withdrawn) = (worth.earlier(), old.earlier());
        unsow(board, |before| {
            let index = rank(before);
            let current = self.worths[index];
            let matters = offered > current || offered < withdrawn && withdrawn == current;
            self.stale[(index - first) / 64] |= u64::from(matters) << ((index - first) % 64);
        });
    }
}

/// Visits every board from which a sowing gives `board`, whether or not the rules allow it.
#[inline]
fn unsow(board: Board, mut visit: impl FnMut(Board)) {
    const PITS: usize = 2 * PITS_PER_SIDE;
    let board = board.flipped();
    for origin in (0..PITS_PER_SIDE).filter(|&pit| board.pit(pit) == 0) {
        let (mut before, mut pit) = (board, origin);
        loop {
            pit = (pit + 1) % PITS;
            if pit == origin {
                continue;
            }
            let Some(left) = before.take(pit).checked_sub(1) else {
                break;
            };
            before.add(pit, left);
            before.add(origin, 1);
            visit(before);
        }
    }
}
