//! Each game on a board that is packed for speed, under both the engine and the solver.
//!
//! A packed model holds the options without the seeds of the start, so that games which differ only
//! in those are equal, and share their tables.

pub(crate) mod board;
mod harvest;
mod kazan;
mod mangala;
mod rank;
mod solvable;
mod sowing;
mod store;

use mancala_games::{Family, Rules};

pub use self::board::{COLUMNS, PITS, PackedBoard, row_seeds};
pub use self::harvest::HarvestModel;
pub use self::kazan::{KazanBoard, KazanModel};
pub use self::mangala::MangalaModel;
pub use self::rank::{RANK_BITS, boards_below, rank, unrank};
pub use self::solvable::Solvable;
pub use self::store::StoreModel;

/// The packed model of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackedModel {
    /// Bantumi, Kalah and Avalanche.
    Store(StoreModel),
    /// Awélé, Oware and Ouril.
    Harvest(HarvestModel),
    /// Mangala.
    Mangala(MangalaModel),
    /// Togyzkumalak and Bestemshe.
    Kazan(KazanModel),
}

impl PackedModel {
    /// The model for `rules`. A family that answers `None` here is played by the plain one.
    pub fn of(rules: Rules) -> Option<Self> {
        match rules.family() {
            Family::Store(game) => Some(Self::Store(game.into())),
            Family::Harvest(game) => Some(Self::Harvest(game.into())),
            Family::Ouril(game) => Some(Self::Harvest(game.into())),
            Family::Mangala(_) => Some(Self::Mangala(MangalaModel)),
            Family::Kazan(game) => Some(Self::Kazan(KazanModel(game))),
        }
    }
}

/// Evaluates an expression with the model that a [`PackedModel`] holds.
#[macro_export]
macro_rules! with_model {
    ($packed:expr, $model:ident => $call:expr) => {
        match $packed {
            $crate::packed::PackedModel::Store($model) => $call,
            $crate::packed::PackedModel::Harvest($model) => $call,
            $crate::packed::PackedModel::Mangala($model) => $call,
            $crate::packed::PackedModel::Kazan($model) => $call,
        }
    };
}
