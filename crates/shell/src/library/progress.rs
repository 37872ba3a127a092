//! What each player has learnt, solved and earned. Each mark is a key of its own, so tabs and
//! backups merge by themselves.

use mancala_games::Preset;
use mancala_protocol::Level;
use mancala_study::{Puzzle, lesson};

use super::{DONE, Library};
use crate::ladder::MOST_STARS;

/// Something that is done once.
#[derive(Clone, Copy)]
pub(crate) enum Feat<'a> {
    /// A step of a lesson, counted from 1.
    Step(Preset, usize),
    Lesson(Preset),
    Puzzle(&'a Puzzle),
    /// The puzzle of a day, counted from 1970.
    Day(u32),
    Stars(Preset, Level, u8),
}

impl Feat<'_> {
    pub const LESSON: &'static str = "lesson-";
    pub const PUZZLE: &'static str = "puzzle-";

    fn key(self, player: Option<&str>) -> String {
        let mark = match self {
            Self::Step(game, step) => {
                format!("step-{}-{}", game.name(), lesson(game)[step - 1].idea)
            }
            Self::Lesson(game) => format!("{}{}", Self::LESSON, game.name()),
            Self::Puzzle(puzzle) => format!("{}{}", Self::PUZZLE, puzzle.id()),
            Self::Day(day) => format!("day-{day}"),
            Self::Stars(game, level, stars) => format!("stars-{}-{level}-{stars}", game.name()),
        };
        player.map_or(format!("{DONE}{mark}"), |id| format!("{DONE}{id}/{mark}"))
    }
}

/// The marks of one player, or of whoever has the device while it knows nobody.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub(crate) library: &'a Library,
    pub(crate) player: Option<&'a str>,
}

impl Progress<'_> {
    /// Whether every step of a lesson has been played.
    pub fn has_learnt(self, preset: Preset) -> bool {
        self.has(Feat::Lesson(preset))
    }

    pub fn has_solved(self, puzzle: &Puzzle) -> bool {
        self.has(Feat::Puzzle(puzzle))
    }

    pub fn has_solved_day(self, day: u32) -> bool {
        self.has(Feat::Day(day))
    }

    /// The days in a row with their puzzle solved. Today's may be still to come.
    pub fn streak(self, today: u32) -> usize {
        let is_solved = |&day: &u32| self.has_solved_day(day);
        usize::from(is_solved(&today)) + (0..today).rev().take_while(is_solved).count()
    }

    /// Those of the best win against a level.
    pub(crate) fn stars(self, preset: Preset, level: Level) -> u8 {
        let is_earned = |&stars: &u8| self.has(Feat::Stars(preset, level, stars));
        (1..=MOST_STARS).rfind(is_earned).unwrap_or(0)
    }

    fn has(self, feat: Feat) -> bool {
        let library = self.library;
        let is_marked = |owner| {
            library.is_owned_by(self.player, owner) && library.get(&feat.key(owner)).is_some()
        };
        is_marked(self.player) || is_marked(None)
    }
}

impl Library {
    pub fn progress<'a>(&'a self, player: Option<&'a str>) -> Progress<'a> {
        Progress {
            library: self,
            player,
        }
    }

    pub(crate) fn mark(&mut self, player: Option<&str>, feat: Feat) {
        if !self.progress(player).has(feat) {
            self.set(&feat.key(player), Some(String::new()));
        }
        if let Feat::Step(preset, _) = feat
            && (1..=lesson(preset).len())
                .all(|step| self.progress(player).has(Feat::Step(preset, step)))
        {
            self.mark(player, Feat::Lesson(preset));
        }
    }
}
