//! Each game on a board that is packed for speed, under both the engine and the solver.
//!
//! A packed model holds the options without the seeds of the start, so that games which differ only
//! in those are equal, and share their tables.

mod bao;
pub(crate) mod board;
mod congkak;
mod harvest;
mod kazan;
mod mangala;
mod oanquan;
pub mod options;
mod rank;
mod ring;
mod solvable;
mod sowing;
mod store;

use mancala_rules::{Preset, Rules};

pub use self::bao::{BaoBoard, BaoModel};
pub use self::board::{COLUMNS, PITS, PackedBoard, row_seeds};
pub use self::congkak::{CongkakBoard, CongkakModel};
pub use self::harvest::HarvestModel;
pub use self::kazan::{KazanBoard, KazanModel};
pub use self::mangala::MangalaModel;
pub use self::oanquan::{OAnQuanBoard, OAnQuanModel};
pub use self::rank::{RANK_BITS, boards_below, rank, unrank};
pub use self::solvable::Solvable;
pub use self::store::StoreModel;

/// The packed model of any game that has one.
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
    /// Congkak and Sungka.
    Congkak(CongkakModel),
    /// Bao and Kujifunza.
    Bao(BaoModel),
    /// Ô ăn quan.
    OAnQuan(OAnQuanModel),
}

impl PackedModel {
    /// The model for `rules`. A game that has none is played by the plain one.
    pub fn of(rules: Rules) -> Option<Self> {
        match rules.preset() {
            Preset::Bantumi | Preset::Kalah | Preset::Avalanche => {
                StoreModel::of(rules).map(Self::Store)
            }
            Preset::Awele | Preset::Oware => HarvestModel::of(rules).map(Self::Harvest),
            Preset::Ouril => Some(Self::Harvest(HarvestModel::OURIL)),
            Preset::Mangala => Some(Self::Mangala(MangalaModel)),
            Preset::Togyzkumalak => Some(Self::Kazan(KazanModel::Togyzkumalak)),
            Preset::Bestemshe => Some(Self::Kazan(KazanModel::Bestemshe)),
            Preset::Congkak => Some(Self::Congkak(CongkakModel::CONGKAK)),
            Preset::Sungka => Some(Self::Congkak(CongkakModel::SUNGKA)),
            Preset::Bao => Some(Self::Bao(BaoModel::KISWAHILI)),
            Preset::Kujifunza => Some(Self::Bao(BaoModel::KUJIFUNZA)),
            Preset::OAnQuan => OAnQuanModel::of(rules).map(Self::OAnQuan),
            _ => None,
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
            $crate::packed::PackedModel::Congkak($model) => $call,
            $crate::packed::PackedModel::Bao($model) => $call,
            $crate::packed::PackedModel::OAnQuan($model) => $call,
        }
    };
}
