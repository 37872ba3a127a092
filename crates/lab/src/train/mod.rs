//! Trains a network by self-play: each round plays games with the latest weights, and then fits the
//! weights to what the searches and the games showed.

mod learner;
mod sample;
mod self_play;

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::TypedValueParser;
use fastrand::Rng;
use mancala_engine::network::{Kind, Network};

use self::learner::Learner;
use self::sample::{Sample, mean_error};
use self::self_play::SelfPlay;
use crate::clock::clock;

const SAMPLES_A_ROUND: usize = 100_000;
/// How often each sample is learnt from, on average.
const REUSE: usize = 10;
const BATCH: usize = 500;
const LEARNING_RATE: f32 = 2e-3;

#[derive(clap::Args)]
pub struct Train {
    /// The network.
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(kind))]
    kind: Kind,
    /// How many rounds of 100,000 positions to play and learn from.
    #[arg(long, default_value_t = 50)]
    rounds: u32,
    /// Positions searched a move in the last round. Earlier rounds search fewer.
    #[arg(long, default_value_t = 300)]
    nodes: u32,
    /// Where to keep the state after each round, and to go on from [default: target/KIND.checkpoint].
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Where to write the weights [default: where the engine has them].
    #[arg(long)]
    out: Option<PathBuf>,
}

fn kind(text: String) -> anyhow::Result<Kind> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == text);
    kind.context("no such network")
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let (name, rounds) = (self.kind.name(), self.rounds);
        let usual_checkpoint = format!("target/{name}.checkpoint").into();
        let checkpoint = self.checkpoint.unwrap_or(usual_checkpoint);
        let file = || checkpoint.display().to_string();
        let mut learner = if checkpoint.exists() {
            Learner::load(self.kind, &checkpoint).with_context(file)?
        } else {
            Learner::new(self.kind, &mut Rng::with_seed(1))
        };
        ensure!(
            learner.rounds <= rounds,
            "{} is already past round {rounds}",
            file()
        );
        let (mut self_play, mut recent) = (SelfPlay::new(self.kind), VecDeque::new());
        for round in learner.rounds + 1..=rounds {
            let (mut rng, began) = (Rng::with_seed(round.into()), clock());
            let progress = round as f32 / rounds as f32;
            let nodes = (self.nodes as f32 * (0.2 + progress).min(1.0)) as u64;
            let weights = learner.weights();
            let fresh = self_play.samples(&weights, nodes, SAMPLES_A_ROUND, &mut rng)?;
            let error = mean_error(&*Network::new(self.kind, &weights)?, &fresh);
            recent.extend(fresh);
            // Early games are soon out of date.
            let kept = SAMPLES_A_ROUND * (1 + round as usize / 4);
            recent.drain(..recent.len().saturating_sub(kept));
            for _ in 0..SAMPLES_A_ROUND * REUSE / BATCH {
                let batch: Vec<Sample> = (0..BATCH)
                    .map(|_| recent[rng.usize(..recent.len())])
                    .collect();
                learner.learn(&batch, LEARNING_RATE * (1.02 - progress));
            }
            learner.rounds = round;
            learner.save(&checkpoint).with_context(file)?;
            let seconds = (clock() - began) / 1e3;
            eprintln!("round {round}/{rounds}: off by {error:.3} in new games, {seconds:.1} s");
        }
        let out = self.out.unwrap_or(self.kind.path().into());
        std::fs::write(&out, learner.weights()).with_context(|| out.display().to_string())
    }
}
