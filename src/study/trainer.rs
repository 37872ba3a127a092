//! A step of a lesson or a puzzle, played on the table.

use gloo::timers::callback::Timeout;
use mancala_play::Msg as GameMsg;
use mancala_protocol::Level;
use mancala_record::{Player, Save, Seat, Setup};
use mancala_rules::{Game, Move, Preset, Turn};
use mancala_study::{Exercise, Puzzle, Stage, lesson};
use yew::prelude::*;

use super::desk::{Demo, Desk, Page, TICK, group, heading, status};
use super::{Msg as Outer, lessons, puzzles};
use crate::platform::{random_id, random_seed};
use crate::ui::{Coach, Icon};

/// How long a wrong move stays on the board, and how long the opponent seems to think.
const MISS_MS: u32 = 900;
const REPLY_MS: u32 = 350;

/// What is being practised.
#[derive(Clone, Copy)]
pub enum Task {
    /// A step of a preset's lesson.
    Lesson(Preset, usize),
    /// A puzzle of the set.
    Puzzle(usize),
}

#[derive(Clone, Copy)]
pub enum Msg {
    /// Play the opponent's reply, or take back a wrong move.
    GoOn,
    Reveal,
}

pub(super) struct Trainer {
    task: Task,
    exercise: Exercise,
    demo: Demo,
    /// Whether the table has finished showing the last move.
    settled: bool,
    /// Whether the last try was wrong.
    missed: bool,
    /// Whether the right pit is marked.
    revealed: bool,
    pause: Option<Timeout>,
}

fn demo(desk: Desk, game: &Game) -> Demo {
    let players = [Seat::Human, Seat::Computer(Level::FIRST)].map(Player::from);
    desk.demo(Save::new(String::new(), game.clone(), players))
}

fn puzzle(desk: Desk<'_>, index: usize) -> Option<&Puzzle> {
    desk.shelf.puzzles.as_ref()?.all().get(index)
}

impl Trainer {
    pub fn new(desk: Desk, task: Task) -> Option<Self> {
        let exercise = match task {
            Task::Lesson(preset, step) => lesson(preset).get(step)?.exercise(),
            Task::Puzzle(index) => puzzle(desk, index)?.exercise(),
        }?;
        Some(Self {
            task,
            demo: demo(desk, exercise.game()),
            exercise,
            settled: true,
            missed: false,
            revealed: false,
            pause: None,
        })
    }

    pub fn update(&mut self, desk: Desk, msg: Msg) {
        match (msg, self.exercise.stage()) {
            (Msg::Reveal, _) => self.revealed = true,
            (Msg::GoOn, Stage::Reply(mv)) => self.demo.game.send(GameMsg::Play(mv)),
            (Msg::GoOn, Stage::Missed) => {
                self.exercise.retry();
                self.demo = demo(desk, self.exercise.game());
                self.missed = true;
            }
            (Msg::GoOn, _) => {}
        }
    }

    /// Returns whether the screen has changed.
    pub fn follow_table(&mut self, desk: Desk) -> bool {
        let was_settled = self.settled;
        if let Some(mv) = self.demo.move_after(self.exercise.game())
            && self.exercise.play(mv, &mut ()).is_ok()
        {
            (self.settled, self.missed, self.revealed) = (false, false, false);
        }
        if self.settled || !self.demo.is_at_rest() {
            return was_settled != self.settled;
        }
        self.settled = true;
        let go_on = desk.send(Outer::Trainer(Msg::GoOn));
        let after = |millis| Some(Timeout::new(millis, move || go_on.emit(())));
        match (self.exercise.stage(), self.task) {
            (Stage::Missed, _) => self.pause = after(MISS_MS),
            (Stage::Reply(_), _) => self.pause = after(REPLY_MS),
            (Stage::Solved, Task::Lesson(preset, step)) if step + 1 == lesson(preset).len() => {
                desk.mark_done(&lessons::name(preset))
            }
            (Stage::Solved, Task::Puzzle(index)) => {
                puzzle(desk, index).inspect(|puzzle| desk.mark_done(&puzzles::name(puzzle)));
            }
            _ => {}
        }
        true
    }

    pub fn view(&self, desk: Desk) -> Page {
        let (game, stage) = (self.exercise.game(), self.exercise.stage());
        let solved = self.settled && stage == Stage::Solved;
        let card = match self.task {
            Task::Lesson(preset, step) => self.lesson_card(desk, preset, step, solved),
            Task::Puzzle(index) => self.puzzle_card(desk, index, solved),
        };
        let suggested = match (stage, game.position().turn()) {
            _ if !(card.marks && self.settled) => None,
            (Stage::Find(Move::Sow(pit)), _) | (Stage::Find(Move::SowOn), Turn::Chain(_, pit)) => {
                Some(pit)
            }
            _ => None,
        };
        let coach = Coach {
            locked: !matches!(stage, Stage::Find(_)),
            suggested,
            ..Coach::default()
        };
        let wrong = self.missed || (self.settled && stage == Stage::Missed);
        let words = match wrong {
            true => format!("{} {}", desk.text.get("study.missed"), card.words),
            false => card.words,
        };
        let mood = match (solved, wrong) {
            (true, _) => "card solved",
            (_, true) => "card missed",
            _ => "card",
        };
        let head = group(
            "card-head",
            vec![TICK.view(), heading(card.heading), card.steps],
        );
        let panel = group(
            mood,
            vec![head, status("words", words), group("row", card.buttons)],
        );
        Page {
            title: card.title,
            subtitle: card.subtitle,
            buttons: desk.rules_button(game),
            body: desk.bench("training", &self.demo, coach, panel),
        }
    }

    fn lesson_card(&self, desk: Desk, preset: Preset, step: usize, solved: bool) -> Card {
        let (text, steps) = (desk.text, lesson(preset));
        let key = format!("lesson.{}", steps[step].idea.name());
        let class = if solved { "primary" } else { "" };
        let onward = match steps.get(step + 1) {
            Some(_) => desk.button(
                if solved { "lesson.next" } else { "lesson.skip" },
                Outer::Begin(Task::Lesson(preset, step + 1)),
            ),
            None => desk.button("lesson.play", Outer::Play(Box::new(first_game(preset)))),
        };
        let again = desk
            .button("lesson.again", Outer::Begin(Task::Lesson(preset, step)))
            .enabled(solved);
        let dot = |index| html! { <i class={(index <= step).then_some("reached")} /> };
        Card {
            title: desk.preset_name(preset),
            subtitle: text.with(
                "lesson.step",
                &[
                    ("n", &(step + 1).to_string()),
                    ("all", &steps.len().to_string()),
                ],
            ),
            heading: text.get(&key),
            steps: group("dots", (0..steps.len()).map(dot).collect()),
            words: text.get(&format!("{key}.{}", if solved { "done" } else { "task" })),
            buttons: vec![again.view(), onward.class(class).view()],
            marks: steps[step].guided || self.missed,
        }
    }

    fn puzzle_card(&self, desk: Desk, index: usize, solved: bool) -> Card {
        let (Some(set), Some(puzzle)) = (&desk.shelf.puzzles, puzzle(desk, index)) else {
            return Card::default();
        };
        let (text, stage) = (desk.text, self.exercise.stage());
        let begun = self.exercise.game().moves().len()
            > usize::from(stage == Stage::Missed || !self.settled);
        let words = match (solved, puzzle.proved) {
            (true, true) => "puzzle.won",
            (true, false) => "puzzle.gained",
            _ if begun && !self.missed && stage != Stage::Missed => "puzzle.go-on",
            (false, true) => "puzzle.win",
            (false, false) => "puzzle.gain",
        };
        let help = match solved {
            true => desk.button(
                "analysis.open",
                Outer::Analyse(self.exercise.game().clone()),
            ),
            false => desk
                .button("play.hint", Outer::Trainer(Msg::Reveal))
                .icon(Icon::HINT),
        };
        let next = set.next_unsolved(index, &|puzzle| desk.is_done(&puzzles::name(puzzle)));
        let next = desk.button(
            "puzzle.next",
            next.map_or(Outer::Back, |next| Outer::Begin(Task::Puzzle(next))),
        );
        let mut words = text.get(words);
        if let (true, Stage::Find(mv)) = (self.revealed, stage) {
            words = text.with("puzzle.hint", &[("pit", &mv.to_string())]);
        }
        Card {
            title: text.with(
                "puzzle.numbered",
                &[("n", &puzzles::number(set, index).to_string())],
            ),
            subtitle: puzzles::kind(desk, puzzle),
            heading: text.get(if solved {
                "puzzle.solved"
            } else {
                "puzzle.your-move"
            }),
            steps: Html::default(),
            words,
            buttons: vec![
                help.view(),
                next.class(if solved { "primary" } else { "" }).view(),
            ],
            marks: self.revealed,
        }
    }
}

/// What a lesson or a puzzle says around the table.
#[derive(Default)]
struct Card {
    title: String,
    subtitle: String,
    heading: String,
    steps: Html,
    words: String,
    buttons: Vec<Html>,
    /// Whether the right pit is marked.
    marks: bool,
}

/// A game against the gentlest opponent.
fn first_game(preset: Preset) -> Save {
    let rules = preset.rules();
    let setup = Setup {
        rules,
        shuffled: rules.favours_first_turn(),
        player_two: Seat::Computer(Level::FIRST).into(),
        ..Setup::default()
    };
    setup.begin(random_id(), random_seed())
}
