//! Trains the solver's move-ordering network to predict its own look-ahead, which the endgame table
//! anchors to the truth.

use std::path::PathBuf;

use anyhow::Context;
use fastrand::Rng;
use mancala_model::packed::{PackedBoard, Solvable};
use mancala_model::{Child, SearchBoard};
use mancala_rules::{Rules, Variant};
use mancala_solver::network::{HIDDEN, INPUTS, UNIT, Weights, inputs};
use mancala_solver::{Guesser, Memory, Tables};

const BOARDS_A_ROUND: usize = 100_000;
const LOOKAHEAD: u8 = 4;
/// Games are cut off at this many seeds, where the table takes over.
const FEWEST_SEEDS: u8 = 12;
const FIRST_RATE: f32 = 0.003;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / UNIT as f32;

#[derive(clap::Args)]
pub struct Training {
    /// The rule set to play.
    rules: Rules,
    /// The file of weights to write.
    out: PathBuf,
    /// How many times to play fresh games and learn from them.
    #[arg(long, default_value_t = 100)]
    rounds: u16,
}

/// A board, and how much more than half of its seeds the mover takes.
type Example = (PackedBoard, f32);

/// The network in floating point, in seeds.
struct Learner(Vec<[f32; HIDDEN]>);

impl Learner {
    fn weights(&self) -> Weights {
        let flat = self.0.as_flattened();
        std::array::from_fn(|index| (flat[index] * UNIT as f32).round() as i8 as u8)
    }

    /// One step of gradient descent. Returns the error before it.
    fn learn(&mut self, board: PackedBoard, edge: f32, rate: f32) -> f32 {
        let mut sums = [0.0; HIDDEN];
        for input in inputs(board) {
            sums.iter_mut()
                .zip(self.0[input])
                .for_each(|(sum, weight)| *sum += weight);
        }
        let slopes: [f32; HIDDEN] = std::array::from_fn(|unit| {
            f32::from(sums[unit] > 0.0) * if unit < HIDDEN / 2 { 1.0 } else { -1.0 }
        });
        let error = edge
            - sums
                .iter()
                .zip(slopes)
                .map(|(sum, slope)| sum * slope)
                .sum::<f32>();
        for input in inputs(board) {
            for (weight, slope) in self.0[input].iter_mut().zip(slopes) {
                *weight = (*weight + rate * error * slope).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        error
    }
}

impl Training {
    pub fn run(&self) -> anyhow::Result<()> {
        let model = Solvable::of(self.rules).context("the solver does not know the game")?;
        let mut tables = Tables::new(model, Memory::default());
        tables.build(u8::MAX);
        let mut rng = Rng::with_seed(1);
        let mut unit = || std::array::from_fn(|_| f32::from(rng.i8(..)) / 1280.0);
        let mut learner = Learner((0..INPUTS).map(|_| unit()).collect());
        for round in 0..self.rounds {
            tables.set_weights(&learner.weights());
            let examples = self.examples(&tables, model, &mut rng);
            let rate = FIRST_RATE * (1.0 - f32::from(round) / f32::from(self.rounds));
            let errors = examples
                .iter()
                .map(|&(board, edge)| learner.learn(board, edge, rate));
            let mean_square =
                errors.map(|error| error * error).sum::<f32>() / examples.len() as f32;
            eprintln!(
                "round {}/{}: off by {:.3} seeds",
                round + 1,
                self.rounds,
                mean_square.sqrt()
            );
        }
        std::fs::write(&self.out, learner.weights()).with_context(|| self.out.display().to_string())
    }

    /// Boards from games that are part good and part random, as the lines of a proof are.
    fn examples(&self, tables: &Tables, model: Solvable, rng: &mut Rng) -> Vec<Example> {
        let (mut guesser, mut examples) = (Guesser::new(tables, model), Vec::new());
        while examples.len() < BOARDS_A_ROUND {
            let (mut board, percent_random) = (PackedBoard::new(&self.rules.start()), rng.u8(..70));
            loop {
                let share = guesser.share(&Child::root(board), LOOKAHEAD) as f32 / UNIT as f32;
                let seeds = share / f32::from(model.shares_a_seed());
                examples.push((board, seeds - f32::from(board.seeds_in_play()) / 2.0));
                let is_random = rng.u8(..100) < percent_random;
                let noise = if is_random { 1000 * UNIT } else { UNIT };
                let mut best = (i32::MIN, board);
                model.for_each_move(board, |child| {
                    let merit = guesser.estimate(&child) + rng.i32(0..noise);
                    if merit >= best.0 {
                        best = (merit, child.board);
                    }
                });
                board = best.1;
                if board.seeds_in_play() <= FEWEST_SEEDS {
                    break;
                }
            }
        }
        rng.shuffle(&mut examples);
        examples
    }
}
