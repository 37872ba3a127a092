//! The file of one game's puzzles.

use std::io::ErrorKind;

use anyhow::Result;
use mancala_rules::Preset;
use mancala_study::{Puzzle, PuzzleSet};

pub fn read(game: Preset) -> Result<Vec<Puzzle>> {
    match std::fs::read_to_string(PuzzleSet::path(game)) {
        Ok(text) => Ok(PuzzleSet::parse(&text)?.all().to_vec()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error.into()),
    }
}

/// A puzzle's place is its address, so the order must never change.
pub fn save(game: Preset, puzzles: &[Puzzle]) -> Result<()> {
    let mut text = format!("{}\n", PuzzleSet::HEADER);
    for puzzle in puzzles {
        text += &format!("{puzzle}\n");
    }
    Ok(std::fs::write(PuzzleSet::path(game), text)?)
}
