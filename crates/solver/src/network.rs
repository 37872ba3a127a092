//! A small network that guesses a board's value. It only orders moves: no result depends on it.

use mancala_model::SearchBoard;
use mancala_model::packed::options::Capture;
use mancala_model::packed::{PITS, PackedBoard, Solvable};

/// The units of the hidden layer. The first half add to the output and the rest subtract.
pub const HIDDEN: usize = 32;
/// A pit's input is its number of seeds, up to one less than this.
pub const COUNTS: usize = 16;
/// One input for each pit and count.
pub const INPUTS: usize = PITS * COUNTS;
/// Weights and guesses count this many to a seed.
pub const UNIT: i32 = 16;

/// Four 16-bit sums share a word, which is quick without SIMD too.
const WORDS: usize = HIDDEN / 4;
const LANES: u64 = 0x0001_0001_0001_0001;
/// Weights are stored 128 too high. Starting from this, bit 11 tells a sum that is not negative.
const START: u64 = (2048 - 128 * PITS as u64) * LANES;

/// A signed byte for each input and hidden unit.
pub type Weights = [u8; INPUTS * HIDDEN];

pub(crate) struct Network([[u64; WORDS]; INPUTS]);

/// The input that each pit of `board` switches on.
#[inline]
pub fn inputs(board: PackedBoard) -> [usize; PITS] {
    std::array::from_fn(|pit| pit * COUNTS + board.pit(pit).min(COUNTS - 1))
}

/// The weights trained on the preset that is most like `model`.
pub(crate) fn nearest_weights(model: Solvable) -> &'static Weights {
    match model {
        Solvable::Store(game) if game.capture == Capture::Always => {
            include_bytes!("../weights/bantumi.bin")
        }
        Solvable::Store(_) => include_bytes!("../weights/kalah.bin"),
        Solvable::Mangala => include_bytes!("../weights/mangala.bin"),
    }
}

impl Network {
    pub fn new(weights: &Weights) -> Box<Self> {
        let mut network = Box::new(Self([[0; WORDS]; INPUTS]));
        let append = |word, &weight: &u8| word << 16 | u64::from(weight ^ 128);
        let words = network.0.as_flattened_mut().iter_mut();
        for (word, four) in words.zip(weights.chunks(4)) {
            *word = four.iter().fold(0, append);
        }
        network
    }

    /// How much more than half of the board's seeds the side to move may expect, in [`UNIT`]s.
    #[inline]
    pub fn edge(&self, board: PackedBoard) -> i32 {
        let mut sums = [START; WORDS];
        for input in inputs(board) {
            for (sum, weights) in sums.iter_mut().zip(&self.0[input]) {
                *sum += weights;
            }
        }
        let rectified = |&sum: &u64| {
            let positive = sum & (LANES << 11);
            sum & (positive - (positive >> 11))
        };
        let total = |sums: &[u64]| {
            (sums.iter().map(rectified).sum::<u64>().wrapping_mul(LANES) >> 48) as i32
        };
        total(&sums[..WORDS / 2]) - total(&sums[WORDS / 2..])
    }
}
