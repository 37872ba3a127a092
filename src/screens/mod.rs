//! A view for each screen.

mod advice;
mod analysis;
mod best_lines;
mod board_entry;
mod editor;
mod explorer;
mod lessons;
mod move_list;
mod moves;
mod our_rules;
mod paper;
mod play;
mod playout;
mod puzzle;
mod puzzles;
mod result;
mod review;
mod tags;
mod train;
mod trainer;
mod unit;
mod walkthrough;
pub mod welcome;

use mancala_shell::{Download, Readiness, Screen, ScreenState};
use yew::prelude::*;

use crate::later;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    if view.shell.is_welcome() {
        return welcome::view(view);
    }
    let screen = &view.shell.route().screen;
    match later::views() {
        Some(views) if screen.has_later_view() => (views.screen)(view),
        Some(_) => play::view(view),
        None if !screen.needs_later_module() => play::view(view),
        None => Contents {
            title: "Mancala".to_owned(),
            body: html! { <div class="list"><div class="column">{later::stand_in(view)}</div></div> },
            ..Contents::default()
        },
    }
}

pub fn later_view(view: View) -> Contents {
    let shell = view.shell;
    if let Some(lesson) = shell.lesson_view() {
        return lessons::step(view, &lesson);
    }
    let screen = &shell.route().screen;
    if screen.has_coach_words() && !matches!(shell.coach_readiness(), Readiness::Ready) {
        return train::stand_in(view);
    }
    match (screen, shell.screen_state()) {
        (_, Some(ScreenState::Analysis(board))) => analysis::view(view, board.analysis()),
        (_, Some(ScreenState::Walk(walk))) => walkthrough::in_review(view, walk),
        (_, Some(ScreenState::Playout(playout))) => playout::view(view, playout),
        (_, Some(ScreenState::Entry(entry))) => board_entry::view(view, entry),
        (_, Some(ScreenState::Advice(advisor))) => advice::view(view, advisor),
        (_, Some(ScreenState::Editor(editor))) => editor::view(view, editor),
        (_, Some(ScreenState::OurRules(draft))) => our_rules::view(view, draft),
        (_, Some(ScreenState::Drill(drill))) => walkthrough::in_drill(view, drill.walkthrough()),
        (&Screen::Unit(_, _, step), Some(ScreenState::Training(training))) => {
            let unit = |example| unit::view(view, example, step, training.trainer());
            training.example().map(unit).unwrap_or_default()
        }
        (&Screen::Puzzle(_, number), Some(ScreenState::Training(training))) => {
            let puzzle = |puzzle| puzzle::view(view, puzzle, number, training.trainer());
            training.puzzle().map(puzzle).unwrap_or_default()
        }
        (Screen::Lessons, _) => lessons::list(view),
        (Screen::Train(_), _) => train::view(view),
        (Screen::Puzzles(_) | Screen::Puzzle(..), _) => puzzles::list(view),
        (&Screen::Worksheet(preset, grade), _) => match shell.puzzles_view().set {
            Download::Ready(set) => paper::worksheet(view, set, preset, grade),
            _ => puzzles::list(view),
        },
        (&Screen::RulesSheet(rules), _) => paper::rules_sheet(view, rules),
        // Its state has yet to arrive.
        _ => Contents::default(),
    }
}
