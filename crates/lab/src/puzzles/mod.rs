//! Fills the files of puzzles with sound ones, and checks those that are there.

mod deep;
pub mod file;
mod finder;
mod goal;
mod judge;
mod mend;
pub mod positions;
mod proof;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use mancala_explain::why_good;
use mancala_rules::{Preset, Rules};
use mancala_study::{Grade, Puzzle};

use self::deep::DeepSearch;
use self::finder::Finder;
use crate::self_play::chosen_games;

const LEAST_HARD: usize = 6;
const MOST_EASY_PERCENT: usize = 55;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Where the deep searches are kept, so that an interrupted run does not repeat them.
    #[arg(long, default_value = "target/puzzle-journal.tsv")]
    journal: PathBuf,
    /// Work on these games alone.
    #[arg(long)]
    only: Vec<Rules>,
    /// The positions of a deep search.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// First check the puzzles that are there. One that is unsound is mended or else replaced, and all keep their numbers.
    #[arg(long)]
    check: bool,
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let mut deep = DeepSearch::open(&self.journal, self.nodes)?;
        for game in chosen_games(&self.only) {
            let mut puzzles = file::read(game)?;
            let mut unsound = Vec::new();
            if self.check {
                unsound = check(&mut puzzles, &mut deep)?;
            }
            puzzles.iter_mut().for_each(describe);
            fill(game, &mut puzzles, unsound, &mut deep)?;
            file::save(game, &puzzles)?;
        }
        Ok(())
    }
}

/// Returns the indexes of those that cannot be mended.
fn check(puzzles: &mut [Puzzle], deep: &mut DeepSearch) -> Result<Vec<usize>> {
    let mut unsound = Vec::new();
    for (index, puzzle) in puzzles.iter_mut().enumerate() {
        match mend::make_sound(puzzle, deep)? {
            Ok(checked) => *puzzle = checked,
            Err(flaw) => {
                eprintln!("{flaw}: {puzzle}");
                unsound.push(index);
            }
        }
    }
    Ok(unsound)
}

fn describe(puzzle: &mut Puzzle) {
    let exercise = &puzzle.exercise;
    puzzle.theme = why_good(&exercise.game, &exercise.solution).map(|it| it.idea);
    puzzle.goal = goal::of(exercise);
}

/// How many puzzles a game is to have.
const fn wanted(game: Preset) -> usize {
    match game {
        Preset::Bantumi | Preset::Kalah | Preset::Awele | Preset::Oware => 500,
        Preset::Mangala | Preset::Togyzkumalak => 500,
        _ => 100,
    }
}

/// The grades that a game can take more of. Easy ones are found soonest, and must leave room.
fn open_grades(game: Preset, puzzles: &[Puzzle]) -> Vec<Grade> {
    let count = |grade| puzzles.iter().filter(|one| one.grade == grade).count();
    let room = wanted(game).saturating_sub(puzzles.len());
    let is_open = |&grade: &Grade| match grade {
        Grade::Hard => room > 0,
        _ if room + count(Grade::Hard) <= LEAST_HARD || room == 0 => false,
        Grade::Easy => 100 * count(grade) < MOST_EASY_PERCENT * wanted(game),
        Grade::Medium => true,
    };
    Grade::ALL.into_iter().filter(is_open).collect()
}

/// Finds puzzles until none is unsound and there are enough.
fn fill(
    game: Preset,
    puzzles: &mut Vec<Puzzle>,
    mut unsound: Vec<usize>,
    deep: &mut DeepSearch,
) -> Result<()> {
    // A run that goes on must not play the games of the last one again.
    let mut finder = Finder::new(puzzles.len() as u64, deep);
    let mut boards: HashSet<String> = puzzles.iter().map(board_of).collect();
    loop {
        let mut grades = open_grades(game, puzzles);
        grades.extend(unsound.iter().map(|&index| puzzles[index].grade));
        if grades.is_empty() {
            return Ok(());
        }
        let Some(new) = finder.find_in_a_game(game, &grades)? else {
            continue;
        };
        if !boards.insert(board_of(&new)) {
            continue;
        }
        match unsound
            .iter()
            .position(|&at| puzzles[at].grade == new.grade)
        {
            Some(place) => puzzles[unsound.remove(place)] = new,
            None => puzzles.push(new),
        }
        file::save(game, puzzles)?;
    }
}

/// Two puzzles that differ only in their stores are one.
fn board_of(puzzle: &Puzzle) -> String {
    let position = puzzle.exercise.game.position();
    format!(
        "{:?}",
        Vec::from_iter(position.layout().pits().map(|pit| position.pit(pit)))
    )
}
