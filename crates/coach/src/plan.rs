//! Five minutes for one day: a few of one's own mistakes, a unit of the course, and some puzzles.

use std::collections::BTreeSet;

use mancala_explain::Idea;
use mancala_rules::Preset;

use crate::course::{self, STEPS};
use crate::{Deed, Journal};

const MOST_MISTAKES: usize = 2;
/// Puzzles fill the day up to so many exercises.
const EXERCISES: usize = 6;
const LEAST_PUZZLES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub done: usize,
    pub all: usize,
}

impl Count {
    pub const fn is_done(self) -> bool {
        self.done >= self.all
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub mistakes: Count,
    /// The day's unit, and its steps.
    pub unit: Option<(Idea, Count)>,
    pub puzzles: Count,
    /// `None` once all is done.
    pub next: Option<Task>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The mistake of this id.
    Mistake(String),
    /// A step of a unit, counted from 1.
    Step(Idea, usize),
    Puzzle,
}

impl Journal {
    /// A day that is missed leaves nothing to catch up on.
    pub fn plan(&self, game: Preset, today: u32) -> Plan {
        let deeds_today = self.of_game(game).filter(|entry| entry.day == today);
        let mut drilled = 0;
        let mut tried = BTreeSet::new();
        for entry in deeds_today {
            drilled += usize::from(matches!(entry.deed, Deed::Drilled { .. }));
            tried.extend(entry.deed.puzzle());
        }
        let due = self.due_mistakes(game, today);
        let waiting = due.map_or(0, |(_, count)| count);
        let mistakes = count(drilled, (drilled + waiting).min(MOST_MISTAKES));

        let unit = self.unit_of_day(game, today);
        let steps = unit.map_or(0, |_| STEPS);
        let puzzles = count(
            tried.len(),
            (EXERCISES - mistakes.all - steps).max(LEAST_PUZZLES),
        );

        let next_step = unit.and_then(|unit| Some((unit, self.next_step(game, unit)?)));
        let next = match (due, next_step) {
            (Some((slip, _)), _) if !mistakes.is_done() => Some(Task::Mistake(slip.id())),
            (_, Some((unit, step))) => Some(Task::Step(unit, step)),
            _ if !puzzles.is_done() => Some(Task::Puzzle),
            _ => None,
        };
        let steps_done = next_step.map_or(STEPS, |(_, step)| step - 1);
        Plan {
            mistakes,
            unit: unit.map(|unit| (unit, count(steps_done, STEPS))),
            puzzles,
            next,
        }
    }

    /// The first unit that was not finished before today.
    fn unit_of_day(&self, game: Preset, today: u32) -> Option<Idea> {
        let was_done = |unit, step| {
            self.studied_on(game, unit, step)
                .is_some_and(|day| day < today)
        };
        let mut units = course::units(game).iter().copied();
        units.find(|&unit| !(1..=STEPS).all(|step| was_done(unit, step)))
    }
}

fn count(done: usize, all: usize) -> Count {
    Count {
        done: done.min(all),
        all,
    }
}
