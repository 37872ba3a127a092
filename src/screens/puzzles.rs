//! The puzzles of one game: that of the day, those that suit the player, by theme, and all.

use mancala_explain::Idea;
use mancala_shell::{CoachMsg, Download, Msg, PuzzlesView, Screen};
use mancala_study::{Grade, Puzzle, PuzzleSet};
use mancala_table::{Button, Explain, Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::{Contents, View};

/// A theme with fewer puzzles is not offered.
const LEAST_OF_A_THEME: usize = 5;

pub fn list(view: View) -> Contents {
    let text = view.text;
    let puzzles = view.shell.puzzles_view();
    let mut subtitle = String::new();
    let column = match puzzles.set {
        Download::Ready(set) => {
            let all = set.all();
            let solved = all.iter().filter(|one| puzzles.progress.has_solved(one));
            subtitle = t!(text, PuzzleProgress, n = solved.count(), all = all.len());
            choices(view, &puzzles, set)
        }
        Download::Failed(failure) => {
            let cause = failure.explain(text);
            view.failure(t!(text, PuzzleNotLoaded, cause = cause), Msg::Retry)
        }
        Download::Unasked | Download::Loading => {
            html! { <p class="lead" role="status">{t!(text, PuzzleLoading)}</p> }
        }
    };
    let game = view.preset_list(Key::NewGame, puzzles.game, |game| {
        Msg::Open(Screen::Puzzles(Some(game)))
    });
    Contents {
        title: t!(text, PuzzleTitle),
        subtitle,
        buttons: view.player_button(),
        body: html! { <div class="list"><div class="column">{game}{column}</div></div> },
        on_key: None,
    }
}

fn choices(view: View, puzzles: &PuzzlesView, set: &PuzzleSet) -> Html {
    let text = view.text;
    let stream = Msg::Coach(CoachMsg::Puzzles(None));
    html! {
        <>
            if let Some(number) = puzzles.of_the_day { {daily(view, puzzles, set, number)} }
            <div class="offer">{view.tile(t!(text, PuzzleForYou), t!(text, PuzzleForYouAbout), false, stream)}</div>
            <h2>{t!(text, PuzzleThemes)}</h2>
            <div class="themes">{for Idea::ALL.map(|theme| theme_button(view, puzzles, set, theme))}</div>
            <h2>{t!(text, PuzzleAll)}</h2>
            <>{for Grade::ALL.map(|grade| of_grade(view, puzzles, set, grade))}</>
        </>
    }
}

fn theme_button(view: View, puzzles: &PuzzlesView, set: &PuzzleSet, theme: Idea) -> Html {
    if !has_theme(set, theme) {
        return Html::default();
    }
    let name = words::idea_name(view.text, puzzles.game.rules(), theme);
    Button::new(name, view.send(Msg::Coach(CoachMsg::Puzzles(Some(theme))))).into()
}

pub fn has_theme(set: &PuzzleSet, theme: Idea) -> bool {
    let of_theme = set.all().iter().filter(|one| one.theme == Some(theme));
    of_theme.count() >= LEAST_OF_A_THEME
}

fn of_grade(view: View, puzzles: &PuzzlesView, set: &PuzzleSet, grade: Grade) -> Html {
    let tile = |(number, puzzle): (usize, &Puzzle)| {
        let open = Msg::Open(Screen::Puzzle(puzzles.game, number));
        view.tile(
            number.to_string(),
            String::new(),
            puzzles.progress.has_solved(puzzle),
            open,
        )
    };
    html! {
        <div class="grade">
            <details>
                <summary>{view.text.named(&["puzzle", grade.name()])}</summary>
                <div class="numbers">{for set.numbered().filter(|(_, puzzle)| puzzle.grade == grade).map(tile)}</div>
            </details>
            {view.link(Key::PaperWorksheet, Screen::Worksheet(puzzles.game, grade)).icon(Icon::PRINT)}
        </div>
    }
}

fn daily(view: View, puzzles: &PuzzlesView, set: &PuzzleSet, number: usize) -> Option<Html> {
    let text = view.text;
    let puzzle = set.get(number)?;
    let mut about = kind(text, puzzle);
    let streak = puzzles.progress.streak(puzzles.today);
    if streak > 0 {
        about = format!("{about} · {}", t!(text, PuzzleStreak, n = streak));
    }
    let is_solved = puzzles.progress.has_solved_day(puzzles.today);
    let open = Msg::Open(Screen::Puzzle(puzzles.game, number));
    Some(html! {
        <div class="daily">
            {view.picture(puzzle.preset(), puzzle.exercise.game.position(), None)}
            {view.tile(t!(text, PuzzleOfTheDay), about, is_solved, open)}
        </div>
    })
}

/// Its game and its rating.
pub fn kind(text: &Text, puzzle: &Puzzle) -> String {
    let rating = t!(text, PuzzleRated, n = puzzle.rating);
    format!("{} · {rating}", words::game_name(text, puzzle.preset()))
}
