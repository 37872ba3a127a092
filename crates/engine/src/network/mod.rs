//! The evaluation: a small network that estimates how many more seeds than the opponent the mover is
//! yet to win. It is public for the trainer.
//!
//! It counts in integers, so it gives the same answer on every device.

mod inputs;
mod kind;
mod row;

use mancala_model::AnyBoard;
use mancala_model::packed::{KazanBoard, PackedBoard};
use mancala_protocol::SEED;

pub use self::inputs::Inputs;
pub(crate) use self::inputs::variant;
pub use self::kind::Kind;
pub use self::row::FIRST;
use self::row::Row;

/// The units of the second layer.
pub const SECOND: usize = 16;
/// The stages of a game. Each has its own head: the layers after the first.
pub const STAGES: usize = 4;
/// A head's weights: the second layer by unit, its biases, the output's weights and its bias.
pub const HEAD: usize = SECOND * FIRST + 2 * SECOND + 1;
/// The byte that stands for a weight of 1.
pub const ONE: i32 = 128;
/// The seeds that an output of 1 stands for.
pub const OUTPUT_SEEDS: i32 = 16;

/// A weights file is not as long as its network needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the weights of this game are missing or damaged")]
pub struct BadWeights;

struct Head {
    second: [Row; SECOND],
    biases: [i32; SECOND],
    output: [i32; SECOND],
    output_bias: i32,
}

/// Weights, unpacked for speed.
pub struct Network {
    first: Vec<Row>,
    heads: [Head; STAGES],
}

impl Network {
    /// Unpacks a weights file.
    pub fn new(kind: Kind, weights: &[u8]) -> Result<Box<Self>, BadWeights> {
        use std::array::from_fn;
        if weights.len() != kind.weight_count() {
            return Err(BadWeights);
        }
        let mut weights = weights.iter();
        let mut next = || weights.next().map_or(0, |&byte| i16::from(byte as i8));
        Ok(Box::new(Self {
            first: Vec::from_iter((0..kind.inputs()).map(|_| Row::new(from_fn(|_| next())))),
            heads: from_fn(|_| Head {
                second: from_fn(|_| Row::new(from_fn(|_| next()))),
                biases: from_fn(|_| i32::from(next()) * ONE),
                output: from_fn(|_| next().into()),
                output_bias: i32::from(next()) * ONE,
            }),
        }))
    }

    /// The estimate for a position, in units of [`SEED`].
    pub fn estimate(&self, inputs: &Inputs) -> i32 {
        self.forward(inputs)
    }

    #[inline(always)]
    pub(crate) fn prospects(&self, board: AnyBoard, variant: usize) -> i32 {
        match board {
            AnyBoard::Packed(board) => self.of_packed(board, variant),
            AnyBoard::Kazan(board) => self.of_kazan(&board),
            AnyBoard::Plain => 0,
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_packed(&self, board: PackedBoard, variant: usize) -> i32 {
        self.forward(&Inputs::of_packed(board, variant))
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_kazan(&self, board: &KazanBoard) -> i32 {
        self.forward(&Inputs::of_kazan(board))
    }

    #[inline(always)]
    fn forward(&self, inputs: &Inputs) -> i32 {
        let mut first = self.first[usize::from(inputs.active()[0])];
        for &input in &inputs.active()[1..] {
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
