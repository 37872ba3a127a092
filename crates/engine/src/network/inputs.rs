//! What a network sees of a position.

use mancala_model::SearchBoard;
use mancala_model::packed::options::{Capture, Chain};
use mancala_model::packed::{KazanBoard, PITS, PackedBoard, PackedModel};
use mancala_rules::Position;

use super::STAGES;

/// Fuller pits of a packed board than this are not told apart.
const COUNTS: usize = 24;
const TOTALS: usize = 32;
const VARIANTS: usize = 12;
/// One for each pit and count, each number of seeds in play, each variant and each waiting chain.
pub const PACKED_INPUTS: usize = PITS * COUNTS + TOTALS + VARIANTS + PITS + 1;

/// A kazan game's captures of twice this many seeds, or more, are not told apart.
const PRIZES: usize = 16;

/// The counts of a kazan game's pit: two laps and a bit, and then one for a claimed pit.
const fn kazan_counts(columns: usize) -> usize {
    4 * columns + 3
}

/// For each side: one for each pit and count, each total of its row, and each best capture, with
/// and without a pit to claim.
pub const fn kazan_inputs(columns: usize) -> usize {
    2 * (columns * kazan_counts(columns) + TOTALS + 2 * PRIZES)
}

/// Tells apart the rule sets of one kind that its network is trained on. One with house rules passes
/// for the nearest of those.
pub(crate) fn variant(model: PackedModel) -> usize {
    match model {
        PackedModel::Store(options) => {
            let optional = usize::from(options.chain == Chain::Optional);
            let capture = match options.capture {
                Capture::SeedStays => Capture::Facing,
                capture => capture,
            };
            capture as usize * 4 + options.free_turn as usize * 2 + optional
        }
        PackedModel::Harvest(options) => {
            options.grand_slam as usize * 2 + options.leftover as usize
        }
        PackedModel::Mangala(_) | PackedModel::Kazan(_) => 0,
    }
}

/// The inputs that a position switches on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    active: [u16; 2 * KazanBoard::MAX_COLUMNS + 4],
    count: u8,
    /// The head to use.
    pub stage: u8,
}

impl Inputs {
    /// `position` in a game of `model`.
    pub fn new(model: PackedModel, position: &Position) -> Self {
        match model {
            PackedModel::Kazan(_) => Self::of_kazan(&KazanBoard::new(position)),
            _ => Self::of_packed(PackedBoard::new(position), variant(model)),
        }
    }

    /// The inputs that are on.
    #[inline(always)]
    pub fn active(&self) -> &[u16] {
        &self.active[..self.count.into()]
    }

    #[inline(always)]
    fn switch_on(&mut self, input: usize) {
        self.active[usize::from(self.count)] = input as u16;
        self.count += 1;
    }

    #[inline(always)]
    pub(super) fn of_packed(board: PackedBoard, variant: usize) -> Self {
        let (mut inputs, seeds) = (Self::default(), board.seeds_in_play() as usize);
        for pit in 0..PITS {
            inputs.switch_on(pit * COUNTS + board.pit(pit).min(COUNTS - 1));
        }
        let chain = board.chain().map_or(0, |pit| pit + 1);
        inputs.switch_on(PITS * COUNTS + (seeds / 2).min(TOTALS - 1));
        inputs.switch_on(PITS * COUNTS + TOTALS + variant);
        inputs.switch_on(PITS * COUNTS + TOTALS + VARIANTS + chain);
        inputs.stage = (seeds.saturating_sub(7) / 8).min(STAGES - 1) as u8;
        inputs
    }

    #[inline(always)]
    pub(super) fn of_kazan(board: &KazanBoard) -> Self {
        let mut inputs = Self::default();
        let (columns, counts) = (board.columns(), kazan_counts(board.columns()));
        let claimed = counts - 1;
        for row in 0..2 {
            let mut first = row * kazan_inputs(columns) / 2;
            for (column, &seeds) in board.row(row).iter().enumerate() {
                let mut count = usize::from(seeds);
                // A lap fewer is as odd, and lands in the same pit.
                while count >= claimed {
                    count -= 2 * columns;
                }
                let is_claimed = board.claimed(row) == Some(column);
                inputs.switch_on(first + if is_claimed { claimed } else { count });
                first += counts;
            }
            inputs.switch_on(first + usize::from(board.row_seeds(row) / 3).min(TOTALS - 1));
            let (capture, claims) = board.prizes(row);
            let prize = usize::from(capture / 2).min(PRIZES - 1) + PRIZES * usize::from(claims);
            inputs.switch_on(first + TOTALS + prize);
        }
        // The stages part at a sixth, a third and a half of the seeds.
        let (seeds, step) = (usize::from(board.seeds_in_play()), columns * columns / 3);
        inputs.stage = (1..STAGES).filter(|stage| seeds >= stage * step).count() as u8;
        inputs
    }
}
