//! `mancala solve`.

use anyhow::{Context, ensure};
use mancala_rules::{Family, Game};

/// The final margin for the side to move under perfect play.
pub fn margin(game: &Game) -> anyhow::Result<i32> {
    let rules = game.rules();
    ensure!(
        matches!(rules.family(), Family::Store(_)),
        "{rules} is of the harvest family, which cannot be solved: try bantumi, kalah or avalanche"
    );
    let side = game
        .start()
        .mover()
        .context("the game is over: there is no side to move")?;
    // A start with an empty row is counted at once, and leaves nothing to search.
    let best = mancala_solver::solve(rules, &game.position());
    Ok(best.map_or(game.position().margin(side), |best| best.low))
}
