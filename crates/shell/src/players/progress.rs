//! What a player has learnt, solved and earned.

use mancala_library::{Achievement, Achievements};
use mancala_protocol::Level;
use mancala_rules::{Preset, Rules};
use mancala_study::{Puzzle, lesson};

use super::MOST_STARS;

#[derive(Clone, Copy)]
pub struct Progress<'a> {
    achievements: Achievements<'a>,
}

impl<'a> Progress<'a> {
    pub(crate) const fn new(achievements: Achievements<'a>) -> Self {
        Self { achievements }
    }

    /// Whether every step of a lesson has been played.
    pub fn has_learnt(self, preset: Preset) -> bool {
        self.first_unplayed_step(preset.rules()).is_none()
    }

    /// Steps count from 1.
    pub fn has_played_step(self, rules: Rules, step: usize) -> bool {
        let preset = rules.preset();
        let mark = lesson(rules)[step - 1].mark();
        let has_whole_lesson =
            rules == preset.rules() && self.achievements.has(Achievement::Lesson(preset));
        has_whole_lesson || self.achievements.has(Achievement::LessonStep(preset, mark))
    }

    pub fn first_unplayed_step(self, rules: Rules) -> Option<usize> {
        (1..=lesson(rules).len()).find(|&step| !self.has_played_step(rules, step))
    }

    pub fn has_solved(self, puzzle: &Puzzle) -> bool {
        self.achievements.has(Achievement::Puzzle(&puzzle.id()))
    }

    pub fn has_solved_day(self, day: u32) -> bool {
        self.achievements.has(Achievement::DailyPuzzle(day))
    }

    /// The days in a row with their puzzle solved. Today's may be still to come.
    pub fn streak(self, today: u32) -> usize {
        let earlier_days = (0..today).rev();
        let until_yesterday = earlier_days.take_while(|&day| self.has_solved_day(day));
        until_yesterday.count() + usize::from(self.has_solved_day(today))
    }

    /// Those of the best win against a level.
    pub(crate) fn stars(self, preset: Preset, level: Level) -> u8 {
        let is_earned = |&stars: &u8| {
            self.achievements
                .has(Achievement::Stars(preset, level, stars))
        };
        (1..=MOST_STARS).rfind(is_earned).unwrap_or(0)
    }
}
