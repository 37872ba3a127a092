//! A view for each screen.

mod analysis;
mod best_line;
mod editor;
mod lessons;
mod move_list;
mod moves;
mod our_rules;
mod paper;
mod play;
mod puzzle;
mod puzzles;
mod result;
mod review;
mod tags;
mod trainer;
pub mod welcome;

use mancala_shell::{Download, Screen, ScreenState};
use yew::prelude::*;

use crate::later;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    if view.shell.is_welcome() {
        return welcome::view(view);
    }
    if !view.shell.route().screen.has_later_view() {
        return play::view(view);
    }
    match later::views() {
        Some(views) => (views.screen)(view),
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
    match (&shell.route().screen, shell.screen_state()) {
        (_, Some(ScreenState::Analysis(board))) => analysis::view(view, board.analysis()),
        (_, Some(ScreenState::Editor(editor))) => editor::view(view, editor),
        (_, Some(ScreenState::OurRules(draft))) => our_rules::view(view, draft),
        (_, Some(ScreenState::Training(training))) => {
            let puzzle = training.puzzle();
            let contents = puzzle.and_then(|puzzle| puzzle::view(view, puzzle, training.trainer()));
            contents.unwrap_or_default()
        }
        (Screen::Lessons, _) => lessons::list(view),
        (&Screen::Puzzles(preset), _) => puzzles::list(view, preset),
        (&Screen::Puzzle(preset, _), _) => puzzles::list(view, Some(preset)),
        (&Screen::Worksheet(preset, grade), _) => match shell.puzzles_view().set {
            Download::Ready(set) => paper::worksheet(view, set, preset, grade),
            _ => puzzles::list(view, Some(preset)),
        },
        (&Screen::RulesSheet(rules), _) => paper::rules_sheet(view, rules),
        // Its state has yet to arrive.
        _ => Contents::default(),
    }
}
