//! `mancala solve`.

use anyhow::{Context, bail};
use mancala_rules::{Game, Variant};
use mancala_solver::{Memory, Solution, Solvable, Tables, Target};

/// The [`Solution::difficulty`] of a start with five seeds a pit, which takes minutes.
const WITHIN_REACH: u8 = 60;
/// A few seconds' work, in boards.
const WORK_A_REPORT: u64 = 50_000_000;

/// The final margin for the side to move under perfect play. Progress goes to standard error.
pub fn margin(game: &Game) -> anyhow::Result<i32> {
    let (rules, position) = (game.rules(), game.position());
    if Solvable::of(rules).is_none() {
        let cause = if rules.can_circle() {
            "its seeds can circle"
        } else {
            "the solver does not know its board"
        };
        bail!("{rules} cannot be solved, since {cause}: try bantumi, kalah, avalanche or mangala");
    }
    let side = game.start().mover();
    let side = side.context("the game is over: there is no side to move")?;
    let Some(mut solution) = Solution::new(rules, position) else {
        // A start with an empty row is counted at once, and leaves nothing to search.
        return Ok(position.margin(side));
    };
    if solution.difficulty() > WITHIN_REACH {
        let seeds = position.seeds_in_play();
        eprintln!(
            "warning: {seeds} seeds in play are probably out of reach; Ctrl+C stops the search"
        );
    }
    let (mut tables, mut reported) = (Tables::new(solution.model(), Memory::default()), 0);
    while !solution.step(&mut tables, Target::Best) {
        if solution.work() >= reported + WORK_A_REPORT {
            reported += WORK_A_REPORT;
            let (low, high) = (solution.best().low, solution.ceiling());
            let millions = reported / 1_000_000;
            eprintln!("{millions} million positions: the margin is from {low} to {high}");
        }
    }
    Ok(solution.best().low)
}
