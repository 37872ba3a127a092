//! The files of puzzles.

use mancala_rules::Preset;
use mancala_study::PuzzleSet;

pub fn shipped(game: Preset) -> PuzzleSet {
    let path = format!(
        "{}/../../{}",
        env!("CARGO_MANIFEST_DIR"),
        PuzzleSet::path(game)
    );
    PuzzleSet::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}
