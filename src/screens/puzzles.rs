//! The list of puzzles, under the puzzle of the day.

use mancala_rules::Preset;
use mancala_shell::{Download, Msg, PuzzlesView, Screen};
use mancala_study::{Grade, Puzzle, PuzzleSet};
use mancala_table::words::game_name;
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::{Contents, View};

pub fn list(view: View, preset: Option<Preset>) -> Contents {
    let text = view.text;
    let puzzles = view.shell.puzzles_view();
    let mut subtitle = String::new();
    let column = match puzzles.set {
        Download::Ready(set) => {
            let all = set.all();
            let solved = all.iter().filter(|one| puzzles.progress.has_solved(one));
            subtitle = t!(text, PuzzleProgress, n = solved.count(), all = all.len());
            tiles(view, &puzzles, set, preset.unwrap_or(puzzles.own_game))
        }
        Download::Failed(failure) => {
            let cause = failure.explain(text);
            view.failure(t!(text, PuzzleNotLoaded, cause = cause), Msg::Retry)
        }
        Download::Unasked | Download::Loading => {
            html! { <p class="lead" role="status">{t!(text, PuzzleLoading)}</p> }
        }
    };
    Contents {
        title: t!(text, PuzzleTitle),
        subtitle,
        buttons: view.player_button(),
        body: html! { <div class="list"><div class="column">{column}</div></div> },
    }
}

fn tiles(view: View, puzzles: &PuzzlesView, set: &PuzzleSet, preset: Preset) -> Html {
    let tile = |(number, puzzle): (usize, &Puzzle)| {
        let is_solved = puzzles.progress.has_solved(puzzle);
        view.tile(
            number.to_string(),
            String::new(),
            is_solved,
            open(set, puzzle),
        )
    };
    html! {
        <>
            if let Some(puzzle) = puzzles.of_the_day { {daily(view, puzzles, set, puzzle)} }
            {view.preset_list(Key::NewGame, preset, |preset| Msg::Open(Screen::Puzzles(Some(preset))))}
            for grade in Grade::ALL {
                <div class="grade">
                    <h2>{view.text.named(&["puzzle", grade.name()])}</h2>
                    {view.link(Key::PaperWorksheet, Screen::Worksheet(preset, grade)).icon(Icon::PRINT)}
                </div>
                <div class="numbers">
                    {for set.of_game(preset).filter(|(_, puzzle)| puzzle.grade == grade).map(tile)}
                </div>
            }
        </>
    }
}

fn daily(view: View, puzzles: &PuzzlesView, set: &PuzzleSet, puzzle: &Puzzle) -> Html {
    let text = view.text;
    let mut about = kind(text, puzzle);
    let streak = puzzles.progress.streak(puzzles.today);
    if streak > 0 {
        about = format!("{about} · {}", t!(text, PuzzleStreak, n = streak));
    }
    let is_solved = puzzles.progress.has_solved_day(puzzles.today);
    html! {
        <div class="daily">
            {view.picture(puzzle.preset(), puzzle.exercise.game.position(), None)}
            {view.tile(t!(text, PuzzleOfTheDay), about, is_solved, open(set, puzzle))}
        </div>
    }
}

pub fn open(set: &PuzzleSet, puzzle: &Puzzle) -> Msg {
    Msg::Open(Screen::Puzzle(puzzle.preset(), set.number(puzzle)))
}

/// Its game and its grade.
pub fn kind(text: &Text, puzzle: &Puzzle) -> String {
    let grade = text.named(&["puzzle", puzzle.grade.name()]);
    format!("{} · {grade}", game_name(text, puzzle.preset()))
}
