//! Games of the engine against itself, turned into samples to learn from.

use anyhow::Context;
use fastrand::Rng;
use mancala_engine::network::{Inputs, Kind, Network};
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::SEED;
use mancala_rules::{Family, Game, Position, Preset, Rules, Side};

use crate::clock;

/// How much a position's target owes to the rest of the game, and not to its own search: TD(λ).
const LAMBDA: f32 = 0.7;
/// One move in this many is random, so that the network also meets what people play.
const WANDER: u32 = 12;
/// Harvest games linger with fewer seeds than this, where the endgame table mostly answers.
const FEW_SEEDS: u8 = 13;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: Inputs,
    /// How many more seeds than the opponent the mover went on to win.
    pub seeds: f32,
}

struct Step {
    position: Position,
    side: Side,
    /// The search's final margin for the mover.
    expected: f32,
    wandered: bool,
}

pub struct SelfPlay {
    engine: Engine,
    kind: Kind,
    presets: Vec<Rules>,
    variants: Vec<Rules>,
}

impl SelfPlay {
    pub fn new(kind: Kind) -> Self {
        // The network does not see the stores, so it learns from games that a majority does not end.
        let of_kind = |all: Vec<Rules>| -> Vec<Rules> {
            let playing_on = all
                .into_iter()
                .map(|rules| rules.with("majority", "play-on").unwrap_or(rules));
            playing_on
                .filter(|rules| Kind::of(rules.family()) == kind && rules.seeds() >= 3)
                .collect()
        };
        let (presets, variants) = (
            of_kind(Preset::ALL.iter().map(|preset| preset.rules()).collect()),
            of_kind(Rules::all()),
        );
        let mut engine = Engine::with_hash(1);
        if matches!(kind, Kind::Reap | Kind::Feed) {
            engine.prepare(presets[0], &clock, f64::INFINITY);
        }
        Self {
            engine,
            kind,
            presets,
            variants,
        }
    }

    /// At least `count` samples, from games in which each move gets `nodes` with `network`.
    pub fn samples(
        &mut self,
        network: Box<Network>,
        nodes: u64,
        count: usize,
        rng: &mut Rng,
    ) -> anyhow::Result<Vec<Sample>> {
        self.engine.set_network(self.kind, network);
        self.engine.forget();
        let share_of_variants = if matches!(self.kind, Kind::Reap | Kind::Feed) {
            0.15
        } else {
            0.6
        };
        let mut samples = Vec::new();
        while samples.len() < count {
            let choices = if rng.f32() < share_of_variants {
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
        let (opening, mut steps) = (rng.usize(2..8), Vec::new());
        while let Some(side) = game.position().mover() {
            let analysis =
                self.engine
                    .run(&game, Goal::best_move(Limits::nodes(nodes)), &|| 0.0)?;
            let (line, position) = (&analysis.lines[0], game.position());
            let wanders = steps.len() < opening || rng.u32(..WANDER) == 0;
            let mv = if wanders {
                rng.choice(game.legal_moves())
            } else {
                line.first_move()
            };
            game.play(mv.context("no move")?)?;
            let expected = line.score as f32 / SEED as f32;
            steps.push(Step {
                position,
                side,
                expected,
                wandered: mv != line.first_move(),
            });
        }
        let mut south_margin = game.position().margin(Side::South) as f32;
        for Step {
            position,
            side,
            expected,
            wandered,
        } in steps.into_iter().rev()
        {
            let sign = if side == Side::South { 1.0 } else { -1.0 };
            let lambda = if wandered { 0.0 } else { LAMBDA };
            let margin = lambda * sign * south_margin + (1.0 - lambda) * expected;
            south_margin = sign * margin;
            let lingers = matches!(rules.family(), Family::Harvest(_))
                && position.seeds_in_play() < FEW_SEEDS;
            if !lingers || rng.u8(..4) == 0 {
                let inputs = Inputs::new(rules.family(), &position, side);
                samples.push(Sample {
                    inputs,
                    seeds: margin - position.margin(side) as f32,
                });
            }
        }
        Ok(())
    }
}
