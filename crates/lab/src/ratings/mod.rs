//! The ratings of the levels and of the puzzles, and how well they rate a player.

mod levels;
mod puzzles;
mod simulation;

pub use levels::Levels;
pub use puzzles::Puzzles;
pub use simulation::Simulation;

use anyhow::{Context, Result};
use mancala_coach::LevelRatings;
use mancala_rules::Preset;

const LEVELS_FILE: &str = "crates/coach/data/levels.tsv";

/// As the file has them now, which may be later than this program was built.
fn level_ratings(game: Preset) -> Result<LevelRatings> {
    let table = std::fs::read_to_string(LEVELS_FILE)?;
    LevelRatings::in_table(&table, game).context("run rate-levels first")
}
