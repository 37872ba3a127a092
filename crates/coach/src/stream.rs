//! Chooses the next puzzle, so that puzzles follow the player.

use std::collections::BTreeMap;

use mancala_explain::Idea;
use mancala_study::{Puzzle, PuzzleSet};

use crate::Journal;

/// A puzzle this far below the player's rating is solved about two times in three.
const EASE: i32 = 120;
/// One of the same theme as the last counts as so much further off.
const FOR_VARIETY: u32 = 60;

/// The number of the puzzle that suits the player best, among those that `is_open` allows.
/// One comes again only when all the others have been tried, and then the longest ago comes first.
pub fn next_puzzle(
    journal: &Journal,
    set: &PuzzleSet,
    is_open: &dyn Fn(&Puzzle) -> bool,
) -> Option<usize> {
    let game = set.all()[0].preset();
    let mut tried_at = BTreeMap::new();
    let mut last_id = None;
    for entry in journal.of_game(game) {
        if let Some(id) = entry.deed.puzzle() {
            tried_at.insert(id, entry.time);
            last_id = Some(id);
        }
    }
    let last = set
        .all()
        .iter()
        .find(|puzzle| Some(puzzle.id().as_str()) == last_id);
    let last_theme: Option<Idea> = last.and_then(|puzzle| puzzle.theme);
    let wanted = journal.puzzle_rating(game).value() - EASE;

    let unsuitability = |(_, puzzle): &(usize, &Puzzle)| {
        let mut distance = wanted.abs_diff(puzzle.rating.into());
        if puzzle.theme == last_theme {
            distance += FOR_VARIETY;
        }
        (tried_at.get(puzzle.id().as_str()).copied(), distance)
    };
    let open = set.numbered().filter(|(_, puzzle)| is_open(puzzle));
    open.min_by_key(unsuitability).map(|(number, _)| number)
}
