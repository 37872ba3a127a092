//! A step of a lesson or a puzzle, and the marks that solving it earns.

use mancala_library::Achievement;
use mancala_play::{Effect as TableEffect, Machine, Msg as TableMsg};
use mancala_rules::{Preset, Rules};
use mancala_study::{ExerciseProgress, Marking, Puzzle, PuzzleSet, Trainer, lesson};
use mancala_text::{Key, t};

use crate::context::Context;
use crate::{Download, Progress, Screen};

#[derive(Debug)]
enum Task {
    /// A step, counted from 1.
    Lesson(Rules, usize),
    Puzzle(Box<Puzzle>),
}

#[derive(Debug)]
pub struct Training {
    trainer: Trainer,
    task: Task,
    /// The day of the screen that it was chosen on.
    first_day: u32,
}

pub struct LessonView<'a> {
    pub trainer: &'a Trainer,
    pub rules: Rules,
    /// Counted from 1.
    pub step: usize,
    /// For each step, whether it has been played.
    pub played: Vec<bool>,
    /// A step that was left out, once the last one has been played.
    pub skipped_step: Option<usize>,
    pub words: String,
}

pub struct PuzzlesView<'a> {
    pub set: &'a Download<PuzzleSet>,
    pub progress: Progress<'a>,
    /// The game that the player began last.
    pub own_game: Preset,
    /// It is from that game.
    pub of_the_day: Option<&'a Puzzle>,
    /// The days since 1970, on the player's own calendar.
    pub today: u32,
}

impl<'a> PuzzlesView<'a> {
    pub(crate) fn new(own_game: Preset, ctx: &'a Context) -> Self {
        Self {
            set: ctx.downloads.puzzles(),
            progress: ctx.people().progress(),
            own_game,
            of_the_day: puzzle_of_day(own_game, ctx.day(), ctx),
            today: ctx.day(),
        }
    }
}

impl Training {
    /// `None` if there is no such exercise, or the puzzles have not arrived.
    pub(super) fn of(screen: &Screen, first_day: u32, ctx: &Context) -> Option<Self> {
        let (trainer, task) = match (screen, ctx.downloads.puzzles()) {
            (&Screen::Lesson(rules, number), _) => {
                let steps = lesson(rules);
                let step = steps.get(number.checked_sub(1)?)?;
                let trainer = Trainer::new(&step.exercise, step.marking);
                (trainer, Task::Lesson(rules, number))
            }
            (&Screen::Puzzle(preset, number), Download::Ready(set)) => {
                let puzzle = set.get(preset, number)?;
                let trainer = Trainer::new(&puzzle.exercise, Marking::OnRequest);
                (trainer, Task::Puzzle(puzzle.clone().into()))
            }
            _ => return None,
        };
        Some(Self {
            trainer,
            task,
            first_day,
        })
    }

    pub const fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.task {
            Task::Puzzle(puzzle) => Some(puzzle),
            Task::Lesson(..) => None,
        }
    }

    pub(super) const fn first_day(&self) -> u32 {
        self.first_day
    }

    pub(crate) fn lesson_view(&self, ctx: &Context) -> Option<LessonView<'_>> {
        let Task::Lesson(rules, step) = self.task else {
            return None;
        };
        let steps = lesson(rules);
        let progress = ctx.people().progress();
        let text = ctx.text();
        let state = self.trainer.progress();
        let mut words = text.named(&[&steps[step - 1].message(state)]);
        let mut skipped_step = None;
        if state == ExerciseProgress::Missed {
            words = format!("{} {words}", text.get(Key::StudyMissed));
        } else if state == ExerciseProgress::Solved && step == steps.len() {
            skipped_step = progress.first_unplayed_step(rules);
        }
        if let Some(skipped) = skipped_step {
            words = t!(text, LessonSkipped, n = skipped);
        }
        let played = (1..=steps.len()).map(|step| progress.has_played_step(rules, step));
        Some(LessonView {
            trainer: &self.trainer,
            rules,
            step,
            played: played.collect(),
            skipped_step,
            words,
        })
    }

    pub(super) fn tell(&mut self, msg: TableMsg, own_game: Preset, ctx: &mut Context) {
        let env = ctx.env();
        for effect in self.trainer.update(msg, env) {
            match effect {
                TableEffect::Ended => self.note_solved(own_game, ctx),
                effect => ctx.present(&self.trainer, env, effect),
            }
        }
    }

    fn note_solved(&self, own_game: Preset, ctx: &mut Context) {
        let holder = ctx.people().holder_id().map(str::to_owned);
        let holder = holder.as_deref();
        match &self.task {
            &Task::Lesson(rules, step) => {
                let preset = rules.preset();
                let idea = lesson(rules)[step - 1].idea;
                ctx.library
                    .award(holder, Achievement::LessonStep(preset, idea));
                if ctx.people().progress().has_learnt(preset) {
                    ctx.library.award(holder, Achievement::Lesson(preset));
                }
            }
            Task::Puzzle(puzzle) => {
                ctx.library.award(holder, Achievement::Puzzle(&puzzle.id()));
                for day in [self.first_day, ctx.day()] {
                    if puzzle_of_day(own_game, day, ctx) == Some(puzzle) {
                        ctx.library.award(holder, Achievement::DailyPuzzle(day));
                    }
                }
            }
        }
    }
}

fn puzzle_of_day(game: Preset, day: u32, ctx: &Context) -> Option<&Puzzle> {
    match ctx.downloads.puzzles() {
        Download::Ready(set) => set.of_day(game, day),
        Download::Unasked | Download::Loading | Download::Failed(_) => None,
    }
}
