//! The evaluation: a small network that estimates how many more seeds than the opponent the mover is
//! yet to win. It is public for the trainer.
//!
//! It counts in integers, so it gives the same answer on every device.

mod row;

use mancala_games::variants::harvest::Starvation;
use mancala_games::variants::store::Chain;
use mancala_model::SearchBoard;
use mancala_model::packed::{PITS, PackedBoard, PackedModel};
use mancala_protocol::SEED;

pub use self::row::FIRST;
use self::row::Row;

/// Fuller pits than this are not told apart.
const COUNTS: usize = 24;
const TOTALS: usize = 32;
const VARIANTS: usize = 12;

/// One for each pit and count, each number of seeds in play, each variant and each waiting chain.
pub const INPUTS: usize = PITS * COUNTS + TOTALS + VARIANTS + PITS + 1;
/// The inputs that a position switches on.
pub const ACTIVE: usize = PITS + 3;
/// The units of the second layer.
pub const SECOND: usize = 16;
/// The stages of a game. Each has its own head: the layers after the first.
pub const STAGES: usize = 4;
/// A head's weights: the second layer by unit, its biases, the output's weights and its bias.
pub const HEAD: usize = SECOND * FIRST + 2 * SECOND + 1;
/// The signed bytes of a weights file: the first layer by input, then the heads.
pub const WEIGHTS: usize = INPUTS * FIRST + STAGES * HEAD;
/// The byte that stands for a weight of 1.
pub const ONE: i32 = 128;
/// The seeds that an output of 1 stands for.
pub const OUTPUT_SEEDS: i32 = 16;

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
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Plain, Self::Chain, Self::Reap, Self::Feed];

    /// The kind of a rule set.
    pub fn of(model: PackedModel) -> Self {
        match model {
            PackedModel::Store(options) if options.chain == Chain::Off => Self::Plain,
            PackedModel::Store(_) => Self::Chain,
            PackedModel::Harvest(options) if options.starvation == Starvation::Reap => Self::Reap,
            PackedModel::Harvest(_) => Self::Feed,
        }
    }

    /// The name of its weights file.
    pub const fn name(self) -> &'static str {
        ["plain", "chain", "reap", "feed"][self as usize]
    }

    /// The weights that ship.
    pub const fn weights(self) -> &'static [u8; WEIGHTS] {
        match self {
            Self::Plain => include_bytes!("../../weights/plain.bin"),
            Self::Chain => include_bytes!("../../weights/chain.bin"),
            Self::Reap => include_bytes!("../../weights/reap.bin"),
            Self::Feed => include_bytes!("../../weights/feed.bin"),
        }
    }
}

/// Tells apart the rule sets of one kind.
pub(crate) fn variant(model: PackedModel) -> usize {
    match model {
        PackedModel::Store(options) => {
            let optional = usize::from(options.chain == Chain::Optional);
            options.capture as usize * 4 + options.free_turn as usize * 2 + optional
        }
        PackedModel::Harvest(options) => {
            options.grand_slam as usize * 2 + options.leftover as usize
        }
    }
}

/// A position as a network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// The inputs that are on.
    pub active: [u16; ACTIVE],
    /// The head to use.
    pub stage: u8,
}

impl Inputs {
    /// `board` in a game of `model`.
    pub fn new(model: PackedModel, board: PackedBoard) -> Self {
        Self::of(board, variant(model))
    }

    #[inline(always)]
    fn of(board: PackedBoard, variant: usize) -> Self {
        let seeds = board.seeds_in_play() as usize;
        let chain = board.chain().map_or(0, |pit| pit + 1);
        let mut active = [0; ACTIVE];
        for (pit, input) in active[..PITS].iter_mut().enumerate() {
            *input = (pit * COUNTS + board.pit(pit).min(COUNTS - 1)) as u16;
        }
        active[PITS] = (PITS * COUNTS + (seeds / 2).min(TOTALS - 1)) as u16;
        active[PITS + 1] = (PITS * COUNTS + TOTALS + variant) as u16;
        active[PITS + 2] = (PITS * COUNTS + TOTALS + VARIANTS + chain) as u16;
        Self {
            active,
            stage: (seeds.saturating_sub(7) / 8).min(STAGES - 1) as u8,
        }
    }
}

struct Head {
    second: [Row; SECOND],
    biases: [i32; SECOND],
    output: [i32; SECOND],
    output_bias: i32,
}

/// Weights, unpacked for speed.
pub struct Network {
    first: [Row; INPUTS],
    heads: [Head; STAGES],
}

impl Network {
    /// Unpacks a weights file.
    pub fn new(weights: &[u8; WEIGHTS]) -> Box<Self> {
        use std::array::from_fn;
        let mut weights = weights.iter();
        let mut next = || weights.next().map_or(0, |&byte| i16::from(byte as i8));
        Box::new(Self {
            first: from_fn(|_| Row::new(from_fn(|_| next()))),
            heads: from_fn(|_| Head {
                second: from_fn(|_| Row::new(from_fn(|_| next()))),
                biases: from_fn(|_| i32::from(next()) * ONE),
                output: from_fn(|_| next().into()),
                output_bias: i32::from(next()) * ONE,
            }),
        })
    }

    /// The estimate for a position, in units of [`SEED`].
    pub fn estimate(&self, inputs: &Inputs) -> i32 {
        self.forward(inputs)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(crate) fn prospects(&self, board: PackedBoard, variant: usize) -> i32 {
        self.forward(&Inputs::of(board, variant))
    }

    #[inline(always)]
    fn forward(&self, inputs: &Inputs) -> i32 {
        let mut first = self.first[usize::from(inputs.active[0])];
        for &input in &inputs.active[1..] {
            first.add(&self.first[usize::from(input)]);
        }
        first.rectify();
        let head = &self.heads[usize::from(inputs.stage)];
        let mut output = head.output_bias;
        for unit in 0..SECOND {
            let sum = head.biases[unit] + first.dot(&head.second[unit]);
            output += ((sum.max(0) + ONE / 2) >> ONE.ilog2()) * head.output[unit];
        }
        output / OUTPUT_SEEDS * SEED / (ONE * ONE / OUTPUT_SEEDS / OUTPUT_SEEDS)
    }
}
