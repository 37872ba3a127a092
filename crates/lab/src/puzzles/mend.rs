//! Mends a puzzle whose result is wrong by moving seeds from one store to the other. Its pits, its
//! solution and its id stay, so it is still the puzzle that people have solved and linked to.

use anyhow::Result;
use mancala_protocol::SEED;
use mancala_rules::{Game, Hole, Move, Side};
use mancala_study::{Exercise, Puzzle};

use super::deep::DeepSearch;
use super::judge::{self, Flaw};

/// Seeds are moved in pairs, since Bestemshe's stores are always even. A pair changes the margin by this.
const MARGIN_OF_A_PAIR: i32 = 4 * SEED;
/// The least that a mended solution is meant to win by.
const SAFE_MARGIN: i32 = 3 * SEED;
const MOST_ATTEMPTS: usize = 3;

/// The puzzle as a sound one, with other stores if it needs them, or the flaw that remains.
pub fn make_sound(puzzle: &Puzzle, deep: &mut DeepSearch) -> Result<Result<Puzzle, Flaw>> {
    let mut attempt = puzzle.clone();
    for _ in 0..MOST_ATTEMPTS {
        let flaw = match judge::check(&attempt, deep)? {
            Ok(sound) => return Ok(Ok(sound)),
            Err(flaw) => flaw,
        };
        let (Flaw::MayLose { score } | Flaw::EveryMoveWins { score }) = flaw else {
            return Ok(Err(flaw));
        };
        match with_pairs_moved(&attempt.exercise, pairs_for_south(score)) {
            Some(exercise) => attempt.exercise = exercise,
            None => return Ok(Err(flaw)),
        }
    }
    judge::check(&attempt, deep)
}

/// How many pairs South must get, or give if negative, for a score to end just above the safe margin.
fn pairs_for_south(score: i32) -> i32 {
    -(score - SAFE_MARGIN).div_euclid(MARGIN_OF_A_PAIR)
}

/// There is none if a store runs out, or if the game would be decided before the solution ends.
fn with_pairs_moved(exercise: &Exercise, pairs: i32) -> Option<Exercise> {
    let old = exercise.game.position();
    let south = u8::try_from(i32::from(old.store(Side::South)) + 2 * pairs).ok()?;
    let north = u8::try_from(i32::from(old.store(Side::North)) - 2 * pairs).ok()?;
    let seeds = |hole| match hole {
        Hole::Store(Side::South) => south,
        Hole::Store(Side::North) => north,
        _ => old.seeds(hole),
    };
    let new = old.with_seeds(seeds).ok()?;
    if new.majority().is_some() {
        return None;
    }
    let game = Game::from_position(exercise.game.rules(), new).ok()?;
    Exercise::new(game, &Move::text(&exercise.solution))
}
