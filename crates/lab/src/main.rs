//! Developers' tools for the engine. Run them with `cargo lab`.

mod matches;
mod puzzles;

use std::sync::LazyLock;
use std::time::Instant;

use clap::Parser;

/// Developers' tools for the mancala engine.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Plays two players against each other, each opening once from either side.
    Match(matches::Match),
    /// Finds and verifies the puzzles.
    Puzzles(puzzles::Puzzles),
}

/// Milliseconds since the first call.
fn clock() -> f64 {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    BEGAN.elapsed().as_secs_f64() * 1e3
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(settings) => settings.run(),
        Command::Puzzles(settings) => settings.run(),
    }
}
