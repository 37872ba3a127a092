//! The store and harvest families on a board of two words, under both the engine and the solver.
//!
//! A packed model holds the options without the seeds of the start, so that games which differ only
//! in those are equal, and share their tables.

pub(crate) mod board;
mod harvest;
mod rank;
mod sowing;
mod store;

use mancala_games::{Family, Rules};

pub use self::board::{COLUMNS, PITS, PackedBoard, row_seeds};
pub use self::harvest::HarvestModel;
pub use self::rank::{RANK_BITS, boards_below, rank, unrank};
pub use self::store::StoreModel;

/// The packed model of either family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackedModel {
    /// Bantumi, Kalah and Avalanche.
    Store(StoreModel),
    /// Awélé and Oware.
    Harvest(HarvestModel),
}

impl PackedModel {
    /// The model for `rules`. A family that answers `None` here is played by the plain one.
    pub fn of(rules: Rules) -> Option<Self> {
        match rules.family() {
            Family::Store(game) => Some(Self::Store(game.into())),
            Family::Harvest(game) => Some(Self::Harvest(game.into())),
        }
    }
}

impl StoreModel {
    /// The model for `rules`, if they are of the store family.
    pub fn of(rules: Rules) -> Option<Self> {
        match PackedModel::of(rules)? {
            PackedModel::Store(model) => Some(model),
            PackedModel::Harvest(_) => None,
        }
    }
}
