//! A view for each screen.

mod analysis;
mod best_line;
mod editor;
mod lessons;
mod move_list;
mod moves;
mod paper;
mod play;
mod puzzles;
mod result;
mod review;
mod tags;
mod trainer;
pub mod welcome;

use mancala_shell::{Download, Page, Screen};

use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    match (&view.shell.route().screen, view.shell.page()) {
        (_, Some(Page::Analysis(analysis, _))) => analysis::view(view, analysis),
        (_, Some(Page::Editor(editor))) => editor::view(view, editor),
        (&Screen::Lesson(preset, step), Some(Page::Trainer(trainer))) => {
            lessons::step(view, trainer, preset, step)
        }
        (_, Some(Page::Trainer(trainer))) => puzzles::one(view, trainer).unwrap_or_default(),
        (Screen::Lessons, _) => lessons::list(view),
        (&Screen::Puzzles(preset), _) => puzzles::list(view, preset),
        (&Screen::Puzzle(preset, _), _) => puzzles::list(view, Some(preset)),
        (&Screen::Worksheet(preset, grade), _) => match &view.shell.puzzles {
            Download::Ready(set) => paper::worksheet(view, set, preset, grade),
            _ => puzzles::list(view, Some(preset)),
        },
        (&Screen::RulesSheet(rules), _) => paper::rules_sheet(view, rules),
        _ if view.shell.is_welcome() => welcome::view(view),
        _ => play::view(view),
    }
}
