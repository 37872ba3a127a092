//! Checks the file of puzzles, and fills it with sound ones.

mod deep;
mod finder;
mod judge;
mod mend;
mod proof;

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::Result;
use mancala_rules::{Preset, Rules};
use mancala_study::{Grade, Puzzle, PuzzleSet};

use deep::DeepSearch;
use finder::Finder;

#[derive(clap::Args)]
pub struct Puzzles {
    /// The file to fill. A puzzle in it that is unsound is mended or else replaced, and all keep their numbers.
    #[arg(long, default_value = "data/puzzles.tsv")]
    out: PathBuf,
    /// Where the deep searches are kept, so that an interrupted run does not repeat them.
    #[arg(long, default_value = "target/puzzle-journal.tsv")]
    journal: PathBuf,
    /// How many puzzles each preset gets in each grade.
    #[arg(long, default_value_t = 16)]
    each: usize,
    /// Work on these presets alone, and leave the others' puzzles as they are.
    #[arg(long)]
    only: Vec<Rules>,
    /// The source of the games' variety.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let mut puzzles = self.read()?;
        let mut deep = DeepSearch::open(&self.journal)?;

        let mut unsound = Vec::new();
        for (index, puzzle) in puzzles.iter_mut().enumerate() {
            if !self.is_chosen(puzzle.preset()) {
                continue;
            }
            match mend::make_sound(puzzle, &mut deep)? {
                Ok(checked) => *puzzle = checked,
                Err(flaw) => {
                    eprintln!("{flaw}: {puzzle}");
                    unsound.push(index);
                }
            }
        }
        eprintln!("{} puzzles to replace", unsound.len());
        self.save(&puzzles)?;

        let mut finder = Finder::new(self.seed, deep);
        for &preset in Preset::ALL {
            if self.is_chosen(preset) {
                self.fill(preset, &mut puzzles, &mut unsound, &mut finder)?;
            }
        }
        Ok(())
    }

    /// Finds puzzles of one game, until none is unsound and no grade is short of any.
    fn fill(
        &self,
        preset: Preset,
        puzzles: &mut Vec<Puzzle>,
        unsound: &mut Vec<usize>,
        finder: &mut Finder,
    ) -> Result<()> {
        let mut ids: HashSet<String> = puzzles.iter().map(Puzzle::id).collect();
        loop {
            let mut wanted = Vec::new();
            for grade in Grade::ALL {
                let is_alike = |puzzle: &Puzzle| puzzle.preset() == preset && puzzle.grade == grade;
                let listed = puzzles.iter().filter(|one| is_alike(one));
                let has_unsound = unsound.iter().any(|&index| is_alike(&puzzles[index]));
                if has_unsound || listed.count() < self.each {
                    wanted.push(grade);
                }
            }
            if wanted.is_empty() {
                return Ok(());
            }
            let Some(new) = finder.find_in_a_game(preset, &wanted)? else {
                continue;
            };
            if !ids.insert(new.id()) {
                continue;
            }
            eprintln!("new, {}: {new}", new.grade.name());
            let replaces = |&index: &usize| {
                puzzles[index].preset() == preset && puzzles[index].grade == new.grade
            };
            match unsound.iter().position(replaces) {
                Some(place) => puzzles[unsound.remove(place)] = new,
                None => puzzles.push(new),
            }
            self.save(puzzles)?;
        }
    }

    fn is_chosen(&self, preset: Preset) -> bool {
        self.only.is_empty() || self.only.contains(&preset.rules())
    }

    fn read(&self) -> Result<Vec<Puzzle>> {
        match std::fs::read_to_string(&self.out) {
            Ok(text) => Ok(PuzzleSet::parse(&text)?.all().to_vec()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }

    fn save(&self, puzzles: &[Puzzle]) -> Result<()> {
        // The sort is stable, since a puzzle's place is its address.
        let mut sorted = puzzles.to_vec();
        sorted.sort_by_key(|puzzle| (puzzle.preset(), puzzle.grade));
        let mut text = format!("{}\n", PuzzleSet::HEADER);
        for puzzle in sorted {
            text += &format!("{puzzle}\n");
        }
        Ok(std::fs::write(&self.out, text)?)
    }
}
