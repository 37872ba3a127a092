//! A position with what a network should say of it.

use mancala_engine::network::{Inputs, Kind, Network, expected_result};
use mancala_model::packed::PackedModel;
use mancala_protocol::SEED;
use mancala_rules::{Position, Rules, Variant};

/// An error of more seeds than this pulls no harder: the Huber loss.
const OUTLIER: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: Inputs,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    /// How many more seeds than the opponent the mover went on to win.
    Seeds(f32),
    /// From a loss, -1, to a win, 1.
    Result(f32),
}

impl Sample {
    /// A position from which the mover's standing went on to rise by `seeds`.
    pub fn new(rules: Rules, position: &Position, seeds: f32) -> Option<Self> {
        let model = PackedModel::of(rules)?;
        let target = if Kind::of(model).foretells_result() {
            let lead = rules.standing(position, position.mover()?) as f32;
            Target::Result((lead + seeds) / f32::from(position.total_seeds()))
        } else {
            Target::Seeds(seeds)
        };
        let inputs = Inputs::new(model, position);
        Some(Self { inputs, target })
    }

    /// By how much an output of so many seeds is too high.
    fn error(&self, output: f32) -> f32 {
        match self.target {
            Target::Seeds(seeds) => output - seeds,
            Target::Result(result) => expected_result(output) - result,
        }
    }

    /// The slope of the loss at an output of so many seeds.
    pub fn slope(&self, output: f32) -> f32 {
        self.error(output).clamp(-OUTLIER, OUTLIER)
    }
}

/// How far `network` is off: in seeds, or in results.
pub fn mean_error(network: &Network, samples: &[Sample]) -> f32 {
    let output = |sample: &Sample| network.estimate(&sample.inputs) as f32 / SEED as f32;
    let errors = samples.iter().map(|sample| sample.error(output(sample)));
    errors.map(f32::abs).sum::<f32>() / samples.len() as f32
}
