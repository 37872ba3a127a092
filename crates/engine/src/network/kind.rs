//! Which network judges which game, and where its weights are.

use mancala_model::packed::options::{Chain, Starvation};
use mancala_model::packed::{KazanModel, PackedModel};

use super::inputs::{bao, congkak, kazan, oanquan, packed};
use super::{FIRST, HEAD, STAGES};

/// Rule sets that play alike, and so share a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The store family without chains.
    Plain,
    /// The store family with chains.
    Chain,
    /// The harvest family where the starved player reaps.
    Reap,
    /// The harvest family where the starved player must be fed.
    Feed,
    Mangala,
    Togyzkumalak,
    Bestemshe,
    Ouril,
    /// The store family with house rules, and without chains.
    House,
    /// The same with chains.
    HouseChain,
    /// Congkak and Sungka.
    Congkak,
    Bao,
    Kujifunza,
    OAnQuan,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 14] = [
        Self::Plain,
        Self::Chain,
        Self::Reap,
        Self::Feed,
        Self::Mangala,
        Self::Togyzkumalak,
        Self::Bestemshe,
        Self::Ouril,
        Self::House,
        Self::HouseChain,
        Self::Congkak,
        Self::Bao,
        Self::Kujifunza,
        Self::OAnQuan,
    ];

    /// The kind of a rule set.
    pub fn of(model: PackedModel) -> Self {
        match model {
            PackedModel::Store(options) => match (options.has_house_rules(), options.chain) {
                (false, Chain::Off) => Self::Plain,
                (false, _) => Self::Chain,
                (true, Chain::Off) => Self::House,
                (true, _) => Self::HouseChain,
            },
            PackedModel::Harvest(options) if options.is_ouril => Self::Ouril,
            PackedModel::Harvest(options) if options.starvation == Starvation::Reap => Self::Reap,
            PackedModel::Harvest(_) => Self::Feed,
            PackedModel::Mangala(_) => Self::Mangala,
            PackedModel::Kazan(KazanModel::Togyzkumalak) => Self::Togyzkumalak,
            PackedModel::Kazan(KazanModel::Bestemshe) => Self::Bestemshe,
            PackedModel::Congkak(_) => Self::Congkak,
            PackedModel::Bao(options) if options.has_takasia => Self::Bao,
            PackedModel::Bao(_) => Self::Kujifunza,
            PackedModel::OAnQuan(_) => Self::OAnQuan,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Chain => "chain",
            Self::Reap => "reap",
            Self::Feed => "feed",
            Self::Mangala => "mangala",
            Self::Togyzkumalak => "togyzkumalak",
            Self::Bestemshe => "bestemshe",
            Self::Ouril => "ouril",
            Self::House => "house",
            Self::HouseChain => "house-chain",
            Self::Congkak => "congkak",
            Self::Bao => "bao",
            Self::Kujifunza => "kujifunza",
            Self::OAnQuan => "oanquan",
        }
    }

    /// The inputs of its network.
    pub const fn inputs(self) -> usize {
        match self {
            Self::Togyzkumalak => kazan::input_count(9),
            Self::Bestemshe => kazan::input_count(5),
            Self::House | Self::HouseChain => packed::HOUSE_INPUTS,
            Self::Congkak => congkak::INPUTS,
            Self::Bao | Self::Kujifunza => bao::INPUTS,
            Self::OAnQuan => oanquan::INPUTS,
            _ => packed::INPUTS,
        }
    }

    /// Whether its network estimates the [result](super::expected_result), since there are no seeds to win.
    pub const fn foretells_result(self) -> bool {
        matches!(self, Self::Bao | Self::Kujifunza)
    }

    /// The signed bytes of its weights file: the first layer by input, then the heads.
    pub const fn weight_count(self) -> usize {
        self.inputs() * FIRST + STAGES * HEAD
    }

    /// Its weights file, in the checkout and, unless it is built in, on the site.
    pub fn path(self) -> String {
        let folder = self.built_in().map_or("", |_| "crates/engine/");
        format!("{folder}weights/{}.bin", self.name())
    }

    /// The kind whose [`Kind::path`] this is.
    pub fn at(path: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.path() == path)
    }

    /// The weights that every engine holds: those of the games that a first visit offers.
    pub(crate) const fn built_in(self) -> Option<&'static [u8]> {
        Some(match self {
            Self::Plain => include_bytes!("../../weights/plain.bin"),
            Self::Chain => include_bytes!("../../weights/chain.bin"),
            Self::Reap => include_bytes!("../../weights/reap.bin"),
            Self::Feed => include_bytes!("../../weights/feed.bin"),
            _ => return None,
        })
    }

    /// The weights that ship. The worker never calls this, and so holds only those built in.
    pub fn weights(self) -> &'static [u8] {
        match self {
            Self::Mangala => include_bytes!("../../../../weights/mangala.bin"),
            Self::Togyzkumalak => include_bytes!("../../../../weights/togyzkumalak.bin"),
            Self::Bestemshe => include_bytes!("../../../../weights/bestemshe.bin"),
            Self::Ouril => include_bytes!("../../../../weights/ouril.bin"),
            Self::House => include_bytes!("../../../../weights/house.bin"),
            Self::HouseChain => include_bytes!("../../../../weights/house-chain.bin"),
            Self::Congkak => include_bytes!("../../../../weights/congkak.bin"),
            Self::Bao => include_bytes!("../../../../weights/bao.bin"),
            Self::Kujifunza => include_bytes!("../../../../weights/kujifunza.bin"),
            Self::OAnQuan => include_bytes!("../../../../weights/oanquan.bin"),
            _ => self.built_in().unwrap_or_default(),
        }
    }
}
