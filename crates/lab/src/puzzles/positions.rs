//! Positions as careless players come to them, each turned so that South is to move.

use anyhow::Result;
use fastrand::Rng;
use mancala_engine::Engine;
use mancala_protocol::{Level, SEED};
use mancala_rules::{Game, Hole, Position, Preset, Side, Turn, Variant};

use crate::self_play::{MOST_MOVES, level_move};

/// Seeds are moved in pairs, since Bestemshe's stores are always even. A pair changes the margin by this.
const MARGIN_OF_A_PAIR: i32 = 4 * SEED;
/// The least that the best move is then meant to win by.
const SAFE_MARGIN: i32 = 3 * SEED;

/// Those of one game with a real choice, each as a game of its own, in no order.
pub fn of_a_game(preset: Preset, engine: &mut Engine, rng: &mut Rng) -> Result<Vec<Game>> {
    let rules = preset.rules();
    let mut game = Game::shuffled(rules, rng.u64(..));
    let mut starts = Vec::new();
    while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
        let level = Level::try_from(rng.u8(1..=3))?;
        game.play(level_move(engine, &game, level, rng.u32(..))?)?;
        if let Some(position) = seen_from_south(game.position())
            && game.legal_moves().len() >= 3
        {
            starts.push(Game::from_position(rules, position)?);
        }
    }
    rng.shuffle(&mut starts);
    Ok(starts)
}

/// The same pits, with seeds moved from one store to the other so that a move of this score just wins.
/// There is none if a store runs out, or if the game would be decided already.
pub fn evened(game: &Game, score: i32) -> Option<Game> {
    let old = game.position();
    if !old.layout().has_stores() {
        return None;
    }
    let pairs = -(score - SAFE_MARGIN).div_euclid(MARGIN_OF_A_PAIR);
    let south = u8::try_from(i32::from(old.store(Side::South)) + 2 * pairs).ok()?;
    let north = u8::try_from(i32::from(old.store(Side::North)) - 2 * pairs).ok()?;
    let seeds = |hole| match hole {
        Hole::Store(Side::South) => south,
        Hole::Store(Side::North) => north,
        _ => old.seeds(hole),
    };
    let new = old.with_seeds(seeds).ok()?;
    if game.rules().sure_winner(&new).is_some() {
        return None;
    }
    Game::from_position(game.rules(), new).ok()
}

/// The position with the board turned so that South is to move, unless a turn is under way or a
/// player is in debt.
fn seen_from_south(position: Position) -> Option<Position> {
    let is_in_debt = Side::BOTH.into_iter().any(|side| position.score(side) < 0);
    if position != position.afresh() || is_in_debt {
        return None;
    }
    if position.mover()? == Side::South {
        return Some(position);
    }
    let layout = position.layout();
    let opposite = |hole| match hole {
        Hole::Pit(pit) => {
            let index = layout.pits_of(pit.side()).position(|own| own == pit)?;
            layout.pit(pit.side().opponent(), index).map(Hole::Pit)
        }
        Hole::Store(side) => Some(Hole::Store(side.opponent())),
        Hole::Reserve(side) => Some(Hole::Reserve(side.opponent())),
        Hole::SharedEnd(side) => Some(Hole::SharedEnd(side.opponent())),
        _ => None,
    };
    let seeds = |hole| opposite(hole).map_or(0, |other| position.seeds(other));
    let mut turned = Position::new(layout, Turn::Pick(Side::South), seeds).ok()?;
    for (hole, mark) in position.marks() {
        turned = turned.with_mark(opposite(hole)?, mark);
    }
    Some(turned)
}
