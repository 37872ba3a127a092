//! The evaluation: a small network that estimates how many more seeds than the opponent the mover is
//! yet to win, or in a game without stores the result. It is public for the trainer.
//!
//! It counts in integers, so it gives the same answer on every device.

mod inputs;
mod kind;
mod row;

use mancala_model::packed::{BaoBoard, CongkakBoard, KazanBoard, OAnQuanBoard, PackedBoard};
use mancala_model::{AnyBoard, SearchBoard};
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

/// From a loss, -1, to a win, 1: what an output of so many seeds stands for in a network that
/// [foretells the result](Kind::foretells_result). Every device rounds these operations alike.
#[inline(always)]
pub fn expected_result(seeds: f32) -> f32 {
    let output = seeds / OUTPUT_SEEDS as f32;
    output / (1.0 + output * output).sqrt()
}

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
            AnyBoard::Congkak(board) => self.of_congkak(&board, variant),
            AnyBoard::Bao(board) => self.of_bao(&board),
            AnyBoard::OAnQuan(board) => self.of_oanquan(&board, variant),
            AnyBoard::Plain => 0,
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_packed(&self, board: PackedBoard, variant: usize) -> i32 {
        self.forward(&inputs::packed::inputs(board, variant))
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_kazan(&self, board: &KazanBoard) -> i32 {
        self.forward(&inputs::kazan::inputs(board))
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_congkak(&self, board: &CongkakBoard, variant: usize) -> i32 {
        self.forward(&inputs::congkak::inputs(board, variant))
    }

    /// What the expected result adds to the lead in seeds. A sure win is worth all the seeds.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_bao(&self, board: &BaoBoard) -> i32 {
        let output = self.forward(&inputs::bao::inputs(board)) as f32 / SEED as f32;
        let sure_win = i32::from(board.seeds_in_play()) * SEED;
        let score = (expected_result(output) * sure_win as f32) as i32;
        score - board.margin() * SEED
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_oanquan(&self, board: &OAnQuanBoard, variant: usize) -> i32 {
        self.forward(&inputs::oanquan::inputs(board, variant))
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
