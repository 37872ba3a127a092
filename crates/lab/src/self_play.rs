//! Games between the levels, as the page would play them.

use anyhow::{Context, Result};
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::Level;
use mancala_rules::{Game, Move, Preset, Rules, Side, Variant};

use crate::clock::clock;

/// About a tenth of what the top level looks at in a browser.
const TOP_NODES: u64 = 150_000;

/// A game between weak levels can go on and on.
pub const MOST_MOVES: usize = 300;

/// Those that are named, or every one if none is.
pub fn chosen_games(only: &[Rules]) -> Vec<Preset> {
    if only.is_empty() {
        return Preset::ALL.to_vec();
    }
    only.iter().map(Rules::preset).collect()
}

/// Plays a game from a fair start, and returns its winner. `levels` are South's and North's.
pub fn winner(
    engine: &mut Engine,
    rules: Rules,
    levels: [Level; 2],
    seed: u32,
) -> Result<Option<Side>> {
    engine.forget();
    let mut game = fair_start(rules, seed.into());
    while let Some(side) = game.position().mover() {
        if let Some(leader) = rules.sure_winner(&game.position()) {
            return Ok(Some(leader));
        }
        game.play(level_move(engine, &game, levels[side.index()], seed)?)?;
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner()))
}

/// The usual start, or a shuffled one where the page gives that.
pub fn fair_start(rules: Rules, seed: u64) -> Game {
    if rules.favours_first_turn() {
        Game::shuffled(rules, seed)
    } else {
        Game::new(rules)
    }
}

/// The move of a level. The top one is bounded by positions, so that it repeats.
pub fn level_move(engine: &mut Engine, game: &Game, level: Level, seed: u32) -> Result<Move> {
    let limits = (level == Level::TOP).then_some(Limits::nodes(TOP_NODES));
    let goal = Goal::Play {
        level,
        seed,
        limits,
    };
    let choice = engine.run(game, goal, &clock)?;
    choice.lines[0].first_move().context("no move was chosen")
}
