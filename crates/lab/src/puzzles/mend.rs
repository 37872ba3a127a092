//! Mends a puzzle whose result is wrong by moving seeds from one store to the other. Its pits, its
//! solution and its id stay, so it is still the puzzle that people have solved and linked to.

use anyhow::Result;
use mancala_rules::Move;
use mancala_study::{Exercise, Puzzle};

use super::deep::DeepSearch;
use super::judge::{self, Flaw};
use super::positions;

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
        let solution = Move::text(&attempt.exercise.solution);
        let game = positions::evened(&attempt.exercise.game, score);
        match game.and_then(|game| Exercise::new(game, &solution)) {
            Some(exercise) => attempt.exercise = exercise,
            None => return Ok(Err(flaw)),
        }
    }
    judge::check(&attempt, deep)
}
