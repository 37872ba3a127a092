//! The harvest family's endgame table, built on the device by retrograde analysis.
//!
//! It holds the margin that the mover can force from the seeds in play, if play goes on past a
//! majority and seeds that circle for ever count for nobody. Awélé is just that.

#[cfg(test)]
mod tests;

use mancala_model::packed::options::{HarvestLeftover, Majority};
use mancala_model::packed::{COLUMNS, HarvestModel, PITS, PackedBoard, boards_below, rank, unrank};
use mancala_model::{Choice, Model, Next, SearchBoard};

/// The most seeds in play that a table covers.
pub const MAX_SEEDS: u8 = 13;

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

pub struct HarvestEndgame {
    model: HarvestModel,
    /// By rank. Those of `seeds` seeds are being worked out, and those of fewer are final.
    worths: Vec<Worth>,
    seeds: u8,
    /// The most seeds that there is room for.
    target: u8,
    /// A bit for each board of `seeds` seeds whose worth has to be worked out again.
    stale: Vec<u64>,
    /// The words of `stale` that the current sweep has still to visit.
    unswept: usize,
}

/// The model that gives the same table as `model`.
fn essentials(model: HarvestModel) -> HarvestModel {
    HarvestModel {
        majority: Majority::PlayOn,
        leftover: HarvestLeftover::Nobody,
        ..model
    }
}

/// Whether a table's margins are those of the game, and not just good estimates.
pub fn is_exact_for(model: HarvestModel) -> bool {
    essentials(model) == model
}

impl HarvestEndgame {
    /// An empty table with room for up to `seeds` seeds, or for fewer if memory is short.
    pub fn new(model: HarvestModel, seeds: u8) -> Self {
        let (mut worths, mut stale) = (Vec::new(), Vec::new());
        let fits = |&seeds: &u8| {
            let boards = boards_below(seeds + 1) as usize;
            worths.try_reserve_exact(boards).is_ok()
                && stale.try_reserve_exact(boards / 64 + 1).is_ok()
        };
        let target = (1..=seeds).rev().find(fits).unwrap_or(0);
        worths.push(Worth::default());
        Self {
            model: essentials(model),
            worths,
            seeds: 1,
            target,
            stale,
            unswept: 0,
        }
    }

    /// Whether the table is of use for `model`.
    pub fn serves(&self, model: HarvestModel) -> bool {
        self.model == essentials(model)
    }

    /// The worth of `board` to its mover, if the table has got that far.
    #[inline]
    pub fn get(&self, board: PackedBoard) -> Option<Worth> {
        (board.seeds_in_play() < self.seeds).then(|| self.worths[rank(board) as usize])
    }

    /// The best move on `board`, if the table has got that far.
    pub fn best_move(&self, board: PackedBoard) -> Option<Choice> {
        self.get(board)?;
        self.best(board.without_stores()).map(|(_, choice)| choice)
    }

    #[inline]
    fn best(&self, board: PackedBoard) -> Option<(Worth, Choice)> {
        let mut best = None;
        self.model.children(board, |child| {
            let after = || self.worths[rank(child.board) as usize];
            let worth = match child.next {
                Next::Over(ending) => Worth::of(ending.margin.into()),
                _ if child.gain == 0 => after().earlier(),
                _ => Worth::of(i32::from(child.gain) + child.for_mover(after().margin())),
            };
            if best.is_none_or(|(best, _)| worth > best) {
                best = Some((worth, child.choice));
            }
        });
        best
    }

    /// Builds for well under a millisecond, unless the table covers `seeds` or is full. Returns
    /// whether it did.
    ///
    /// Every worth starts at nothing, and is worked out again whenever that of a successor changes.
    /// Worths only move away from nothing, so this ends, and circling is left at nothing.
    pub fn grow_to(&mut self, seeds: u8) -> bool {
        const BOARDS_A_STEP: usize = 1 << 16;
        if self.seeds > seeds.min(self.target) {
            return false;
        }
        let [first, end] = [0, 1].map(|more| boards_below(self.seeds + more) as usize);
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
        true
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
        let board = unrank(index as u64, self.seeds);
        let (worth, _) = self.best(board).unwrap_or_default();
        let old = std::mem::replace(&mut self.worths[index], worth);
        if old == worth {
            return;
        }
        let (offered, withdrawn) = (worth.earlier(), old.earlier());
        unsow(board, |before| {
            let index = rank(before) as usize;
            let current = self.worths[index];
            let matters = offered > current || offered < withdrawn && withdrawn == current;
            self.stale[(index - first) / 64] |= u64::from(matters) << ((index - first) % 64);
        });
    }
}

/// Visits every board from which a sowing gives `board`, whether or not the rules allow it.
#[inline]
fn unsow(board: PackedBoard, mut visit: impl FnMut(PackedBoard)) {
    let board = board.flipped();
    for origin in (0..COLUMNS).filter(|&pit| board.pit(pit) == 0) {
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
