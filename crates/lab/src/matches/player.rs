//! Who can play in a match.

use anyhow::Context;
use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::Level;
use mancala_rules::{Game, Move, Rules, Variant};

use super::program::Program;
use crate::clock::clock;

pub enum Player {
    /// This build of the engine.
    Level(Box<Engine>, Level, Option<Limits>),
    /// Takes the biggest immediate gain.
    Greedy,
    Program(Program),
}

impl Player {
    pub fn new(name: &str, rules: Rules, limits: Option<Limits>) -> anyhow::Result<Self> {
        if name == "greedy" {
            return Ok(Self::Greedy);
        }
        let Ok(number) = name.parse::<u8>() else {
            return Program::start(name, rules, limits).map(Self::Program);
        };
        let (mut engine, level) = (Engine::default(), Level::try_from(number)?);
        if level == Level::TOP {
            engine.prepare(rules, &clock, f64::INFINITY);
        }
        Ok(Self::Level(Box::new(engine), level, limits))
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Level(engine, ..) => engine.forget(),
            Self::Greedy => {}
            Self::Program(program) => program.new_game()?,
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game, seed: u32) -> anyhow::Result<Move> {
        match *self {
            Self::Level(ref mut engine, level, limits) => {
                let goal = Goal::Play {
                    level,
                    seed,
                    limits,
                };
                engine.run(game, goal, &clock)?.lines[0].first_move()
            }
            Self::Greedy => biggest_gain(game, seed),
            Self::Program(ref mut program) => program.choose(game)?,
        }
        .context("the player gave no legal move")
    }
}

fn biggest_gain(game: &Game, seed: u32) -> Option<Move> {
    let side = game.position().mover()?;
    let mut rng = Rng::with_seed(u64::from(seed) << 32 | game.moves().len() as u64);
    game.legal_moves().max_by_key(|&mv| {
        let mut after = game.position();
        let played = game.rules().play(&mut after, mv, &mut ());
        let won = if after.layout().has_stores() {
            after.score(side)
        } else {
            game.rules().standing(&after, side)
        };
        (played.is_ok(), won, rng.u32(..))
    })
}
