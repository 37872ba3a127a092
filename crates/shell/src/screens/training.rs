//! A step of a lesson or of the course, or a puzzle, and the marks that solving it earns.

use mancala_coach::Deed;
use mancala_coach::course::Example;
use mancala_library::Achievement;
use mancala_play::{Effect as TableEffect, Machine, Msg as TableMsg};
use mancala_rules::{Preset, Rules};
use mancala_study::{ExerciseProgress, Marking, Puzzle, PuzzleSet, Trainer, lesson};
use mancala_text::{Key, t};

use crate::coach::journal;
use crate::context::Context;
use crate::{Download, Progress, Screen};

#[derive(Debug)]
enum Task {
    /// A step, counted from 1.
    Lesson(Rules, usize),
    /// One with its number.
    Puzzle(Box<Puzzle>, usize),
    Unit(Box<Example>, usize),
}

#[derive(Debug)]
pub struct Training {
    trainer: Trainer,
    task: Task,
    /// The day of the screen that it was chosen on.
    first_day: u32,
    /// Whether the puzzle rating has yet to hear how the try went.
    is_to_be_rated: bool,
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
    pub game: Preset,
    /// The number of the puzzle of the day, which is from the game that the player began last.
    pub of_the_day: Option<usize>,
    /// The days since 1970, on the player's own calendar.
    pub today: u32,
}

impl<'a> PuzzlesView<'a> {
    pub(crate) fn new(own_game: Preset, ctx: &'a Context) -> Self {
        let game = ctx
            .route()
            .screen
            .coached_game(own_game)
            .unwrap_or(own_game);
        Self {
            set: ctx.downloads.puzzles(game),
            progress: ctx.people().progress(),
            game,
            of_the_day: puzzle_of_day(game, own_game, ctx.day(), ctx),
            today: ctx.day(),
        }
    }
}

impl Training {
    /// `None` if there is no such exercise, or its file has not arrived.
    pub(super) fn of(screen: &Screen, first_day: u32, ctx: &Context) -> Option<Self> {
        let (trainer, task) = match *screen {
            Screen::Lesson(rules, number) => {
                let steps = lesson(rules);
                let step = steps.get(number.checked_sub(1)?)?;
                let trainer = Trainer::new(&step.exercise, step.marking);
                (trainer, Task::Lesson(rules, number))
            }
            Screen::Puzzle(game, number) => {
                let puzzle = ctx.downloads.puzzles(game).ready()?.get(number)?;
                let trainer = Trainer::explaining(&puzzle.exercise);
                (trainer, Task::Puzzle(puzzle.clone().into(), number))
            }
            Screen::Unit(game, idea, step) => {
                let course = ctx.downloads.course().ready()?;
                let example = course.examples(game, idea).nth(step.checked_sub(1)?)?;
                let exercise = example.lenient_exercise();
                let trainer = if step == 1 {
                    Trainer::new(&exercise, Marking::Always)
                } else {
                    Trainer::explaining(&exercise)
                };
                (trainer, Task::Unit(example.clone().into(), step))
            }
            _ => return None,
        };
        Some(Self {
            trainer,
            task,
            first_day,
            is_to_be_rated: true,
        })
    }

    pub const fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.task {
            Task::Puzzle(puzzle, _) => Some(puzzle),
            Task::Lesson(..) | Task::Unit(..) => None,
        }
    }

    pub fn example(&self) -> Option<&Example> {
        match &self.task {
            Task::Unit(example, _) => Some(example),
            Task::Lesson(..) | Task::Puzzle(..) => None,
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
        let effects = self.trainer.update(msg, env);
        self.rate_try(ctx);
        for effect in effects {
            match effect {
                TableEffect::Ended => self.note_solved(own_game, ctx),
                effect => ctx.present(&self.trainer, env, effect),
            }
        }
    }

    /// A hint or a wrong move decides it at once. Only a first try is rated.
    fn rate_try(&mut self, ctx: &mut Context) {
        let Task::Puzzle(puzzle, _) = &self.task else {
            return;
        };
        let is_solved = self.trainer.is_unaided();
        let is_decided = self.trainer.is_solved() || !self.trainer.is_unaided();
        if !self.is_to_be_rated || !is_decided {
            return;
        }
        self.is_to_be_rated = false;
        let (game, id, rating) = (puzzle.preset(), puzzle.id(), puzzle.rating);
        let has_tried = journal::read(ctx.people().holder_id(), ctx).has_tried(game, &id);
        let deed = if has_tried || ctx.people().progress().has_solved(puzzle) {
            Deed::Repeated { id }
        } else {
            Deed::Tried {
                id,
                rating,
                is_solved,
            }
        };
        journal::write_for_holder(game, deed, ctx);
    }

    fn note_solved(&self, own_game: Preset, ctx: &mut Context) {
        let holder = ctx.people().holder_id().map(str::to_owned);
        let holder = holder.as_deref();
        match &self.task {
            &Task::Lesson(rules, step) => {
                let preset = rules.preset();
                let mark = lesson(rules)[step - 1].mark();
                ctx.library
                    .award(holder, Achievement::LessonStep(preset, mark));
                if ctx.people().progress().has_learnt(preset) {
                    ctx.library.award(holder, Achievement::Lesson(preset));
                }
            }
            &Task::Unit(ref example, step) => {
                let game = example.exercise.game.rules().preset();
                let unit = example.idea;
                journal::write_for_holder(game, Deed::Studied { unit, step }, ctx);
            }
            Task::Puzzle(puzzle, number) => {
                ctx.library.award(holder, Achievement::Puzzle(&puzzle.id()));
                for day in [self.first_day, ctx.day()] {
                    if puzzle_of_day(puzzle.preset(), own_game, day, ctx) == Some(*number) {
                        ctx.library.award(holder, Achievement::DailyPuzzle(day));
                    }
                }
            }
        }
    }
}

/// Its number among the puzzles of `game`, if it is one of them.
fn puzzle_of_day(game: Preset, own_game: Preset, day: u32, ctx: &Context) -> Option<usize> {
    let set = ctx.downloads.puzzles(game).ready()?;
    (game == own_game).then(|| set.of_day(day))
}
