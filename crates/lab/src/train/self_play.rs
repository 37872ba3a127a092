//! Games of the engine against itself, turned into samples to learn from.

use anyhow::Context;
use fastrand::Rng;
use mancala_engine::network::Kind;
use mancala_engine::{Engine, Goal, Limits};
use mancala_model::packed::PackedModel;
use mancala_protocol::SEED;
use mancala_rules::{Game, Hole, Preset, Rules, Variant};

use super::sample::Sample;
use crate::clock::clock;

/// How much a position's target owes to the rest of the game, and not to its own search: TD(λ).
const LAMBDA: f32 = 0.7;
/// One move in this many is random, so that the network also meets what people play.
const WANDER: u32 = 12;
/// Harvest games linger with fewer seeds than this, where the endgame table mostly answers.
const FEW_SEEDS: u8 = 13;

pub struct SelfPlay {
    engine: Engine,
    kind: Kind,
    presets: Vec<Rules>,
    variants: Vec<Rules>,
    /// How many of the games are played by any of the variants, and not by a preset.
    share_of_variants: f32,
}

impl SelfPlay {
    pub fn new(kind: Kind) -> Self {
        let of_kind = |rules: Rules| {
            let rules = rules.with("majority", "play-on").unwrap_or(rules);
            let model = PackedModel::of(rules)?;
            let is_tiny = rules.option("seeds").is_some() && rules.seeds() < 3;
            (Kind::of(model) == kind && !is_tiny).then_some(rules)
        };
        let presets = Preset::ALL.iter().map(|preset| preset.rules());
        let presets: Vec<Rules> = presets.filter_map(of_kind).collect();
        let mut engine = Engine::with_hash(1);
        let share_of_variants = match presets.first() {
            None => 1.0,
            Some(&rules) if can_linger(rules) => {
                engine.prepare(rules, &clock, f64::INFINITY);
                0.15
            }
            Some(_) => 0.6,
        };
        Self {
            engine,
            kind,
            presets,
            share_of_variants,
            variants: Rules::all().into_iter().filter_map(of_kind).collect(),
        }
    }

    /// At least `count` samples, from games in which each move gets `nodes` with `weights`.
    pub fn samples(
        &mut self,
        weights: &[u8],
        nodes: u64,
        count: usize,
        rng: &mut Rng,
    ) -> anyhow::Result<Vec<Sample>> {
        self.engine.add_weights(self.kind, weights)?;
        self.engine.forget();
        let mut samples = Vec::new();
        while samples.len() < count {
            let choices = if rng.f32() < self.share_of_variants {
                &self.variants
            } else {
                &self.presets
            };
            let rules = *rng.choice(choices).context("no rule set")?;
            self.play(rules, nodes, rng, &mut samples)?;
        }
        Ok(samples)
    }

    fn play(
        &mut self,
        rules: Rules,
        nodes: u64,
        rng: &mut Rng,
        samples: &mut Vec<Sample>,
    ) -> anyhow::Result<()> {
        let mut game = if rng.u8(..4) == 0 {
            Game::shuffled(rules, rng.u64(..))
        } else {
            Game::new(rules)
        };
        let (opening, mut turns) = (rng.usize(2..8), Vec::new());
        let goal = Goal::best_move(Limits::nodes(nodes));
        while let Some(side) = game.position().mover() {
            let line = self.engine.run(&game, goal, &|| 0.0)?.lines.remove(0);
            let best = line.first_move();
            let mv = if turns.len() < opening || rng.u32(..WANDER) == 0 {
                rng.choice(game.legal_moves())
            } else {
                best
            };
            let position = game.position();
            game.play(mv.context("no move")?)?;
            // The rest of the game says nothing of a position in which the search was overruled.
            let lambda = if mv == best { LAMBDA } else { 0.0 };
            let lead = rules.standing(&position, side) as f32;
            let expected = line.score as f32 / SEED as f32 - lead;
            let won = rules.standing(&game.position(), side) as f32 - lead;
            turns.push((position, expected, won, lambda));
            if rules.stores_only_grow() {
                empty_stores(&mut game)?;
            }
        }
        let (mut later, mut next_mover) = (0.0, None);
        for (position, expected, won, lambda) in turns.into_iter().rev() {
            let sign = if position.mover() == next_mover {
                1.0
            } else {
                -1.0
            };
            let seeds = lambda * (won + sign * later) + (1.0 - lambda) * expected;
            later = seeds;
            next_mover = position.mover();
            let lingers = can_linger(rules) && position.seeds_in_play() < FEW_SEEDS;
            if !lingers || rng.u8(..4) == 0 {
                samples.extend(Sample::new(rules, &position, seeds));
            }
        }
        Ok(())
    }
}

/// Whether the last few seeds can go round and round.
fn can_linger(rules: Rules) -> bool {
    rules.can_circle() && rules.stores_only_grow()
}

/// The network does not see the stores, so it learns from games that no early lead cuts short.
fn empty_stores(game: &mut Game) -> anyhow::Result<()> {
    let position = game.position();
    if game.outcome().is_none() && position.seeds_in_play() < position.total_seeds() {
        let in_pits = |hole| position.seeds(hole) * u8::from(matches!(hole, Hole::Pit(_)));
        *game = Game::from_position(game.rules(), position.with_seeds(in_pits)?)?;
    }
    Ok(())
}
