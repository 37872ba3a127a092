//! The engine's network in floating point, fitted by Adam.

use std::array::from_fn;
use std::path::Path;

use anyhow::ensure;
use fastrand::Rng;
use mancala_engine::network::{FIRST, HEAD, Kind, ONE, OUTPUT_SEEDS, SECOND, STAGES};

use super::sample::Sample;

/// Where the parts of a head begin.
const BIASES: usize = SECOND * FIRST;
const OUTPUT: usize = BIASES + SECOND;
const OUTPUT_BIAS: usize = OUTPUT + SECOND;

/// The largest weight that a byte can hold.
const LIMIT: f32 = 127.0 / ONE as f32;
const WEIGHT_DECAY: f32 = 0.01;

/// A number for each weight, in the order of a weights file.
type Values = Vec<f32>;

pub struct Learner {
    /// The rounds that it has been trained for.
    pub rounds: u32,
    weights: Values,
    mean_gradient: Values,
    mean_square: Values,
}

impl Learner {
    pub fn new(kind: Kind, rng: &mut Rng) -> Self {
        let count = kind.weight_count();
        let spread = |index| {
            if index < kind.inputs() * FIRST {
                0.05
            } else {
                0.25
            }
        };
        Self {
            rounds: 0,
            weights: (0..count)
                .map(|index| (rng.f32() * 2.0 - 1.0) * spread(index))
                .collect(),
            mean_gradient: vec![0.0; count],
            mean_square: vec![1e-3; count],
        }
    }

    pub fn save(&self, path: &Path) -> std::io::Result<()> {
        let values = [
            &[self.rounds as f32][..],
            &self.weights,
            &self.mean_gradient,
            &self.mean_square,
        ]
        .concat();
        let bytes: Vec<u8> = values
            .iter()
            .flat_map(|value| value.to_le_bytes())
            .collect();
        // An interruption leaves the old file or the new one, never half of each.
        let draft = path.with_extension("draft");
        std::fs::write(&draft, bytes)?;
        std::fs::rename(draft, path)
    }

    pub fn load(kind: Kind, path: &Path) -> anyhow::Result<Self> {
        let (bytes, count) = (std::fs::read(path)?, kind.weight_count());
        let values: Values = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes))
            .collect();
        ensure!(
            values.len() == 1 + 3 * count,
            "not a checkpoint of this network"
        );
        let [weights, mean_gradient, mean_square] =
            from_fn(|part| values[1 + part * count..][..count].to_vec());
        Ok(Self {
            rounds: values[0] as u32,
            weights,
            mean_gradient,
            mean_square,
        })
    }

    /// The contents of a weights file.
    pub fn weights(&self) -> Vec<u8> {
        Vec::from_iter(self.weights.iter().map(|&weight| to_byte(weight) as u8))
    }

    /// Takes one step down the gradient of the batch's loss.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        // The loss is that of the rounded weights, since they are what ships.
        let rounded: Values = self
            .weights
            .iter()
            .map(|&weight| f32::from(to_byte(weight)) / ONE as f32)
            .collect();
        let mut gradient = vec![0.0; rounded.len()];
        for sample in batch {
            add_gradient(&rounded, sample, &mut gradient);
        }
        let moments = self.mean_gradient.iter_mut().zip(&mut self.mean_square);
        for ((weight, (mean, square)), sum) in self.weights.iter_mut().zip(moments).zip(gradient) {
            // The small term keeps the moments of unused weights from becoming slow subnormals.
            let gradient = sum / batch.len() as f32 + 1e-15;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.002 * (gradient * gradient - *square);
            let step = *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
        }
    }
}

fn to_byte(weight: f32) -> i8 {
    (weight * ONE as f32 + 0.5f32.copysign(weight)) as i8
}

fn row(values: &[f32], start: usize) -> &[f32; FIRST] {
    values[start..].first_chunk().expect("a whole row")
}

fn add_scaled(sum: &mut [f32], row: &[f32; FIRST], factor: f32) {
    sum[..FIRST]
        .iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += factor * value);
}

/// In sixteen running sums, which the compiler may keep in vectors.
fn dot(a: &[f32; FIRST], b: &[f32; FIRST]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let quarters: [f32; 4] =
        from_fn(|lane| (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12]));
    quarters.iter().sum()
}

/// Runs the network forwards and its error backwards.
fn add_gradient(weights: &[f32], sample: &Sample, gradient: &mut [f32]) {
    let rows = (sample.inputs.active().iter()).map(|&input| usize::from(input) * FIRST);
    let head_start = weights.len() - (STAGES - usize::from(sample.inputs.stage)) * HEAD;
    let (head, head_gradient) = (&weights[head_start..], &mut gradient[head_start..]);

    let mut first = [0.0; FIRST];
    rows.clone()
        .for_each(|start| add_scaled(&mut first, row(weights, start), 1.0));
    let first = first.map(|sum| sum.max(0.0));
    let second: [f32; SECOND] =
        from_fn(|unit| (head[BIASES + unit] + dot(&first, row(head, unit * FIRST))).max(0.0));
    let output = head[OUTPUT_BIAS]
        + (0..SECOND)
            .map(|unit| second[unit] * head[OUTPUT + unit])
            .sum::<f32>();
    let error = sample.slope(output * OUTPUT_SEEDS as f32);

    head_gradient[OUTPUT_BIAS] += error;
    let mut first_error = [0.0; FIRST];
    for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
        let unit_error = error * head[OUTPUT + unit];
        head_gradient[OUTPUT + unit] += error * second[unit];
        head_gradient[BIASES + unit] += unit_error;
        add_scaled(&mut head_gradient[unit * FIRST..], &first, unit_error);
        add_scaled(&mut first_error, row(head, unit * FIRST), unit_error);
    }
    let first_error = from_fn(|unit| {
        if first[unit] > 0.0 {
            first_error[unit]
        } else {
            0.0
        }
    });
    rows.for_each(|start| add_scaled(&mut gradient[start..], &first_error, 1.0));
}

#[test]
fn the_engine_s_network_gives_what_was_learnt() {
    use mancala_engine::network::Network;
    use mancala_rules::{Game, Rules};

    let rules = Rules::default();
    let sample = |seed| {
        let position = Game::shuffled(rules, seed).position();
        Sample::new(rules, &position, seed as f32 * 4.0 - 7.0).unwrap()
    };
    let samples = [0, 1, 2, 3].map(sample);
    let mut learner = Learner::new(Kind::Plain, &mut Rng::with_seed(1));
    (0..100).for_each(|step| learner.learn(&samples, 2e-5 * (100 - step) as f32));
    let network = Network::new(Kind::Plain, &learner.weights()).unwrap();
    let error = super::sample::mean_error(&network, &samples);
    assert!(error < 0.3, "off by {error}");
}
