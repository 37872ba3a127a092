//! The list of puzzles under the puzzle of the day, and one puzzle.

use mancala_games::{Move, Preset};
use mancala_play::{Input, Msg as TableMsg};
use mancala_shell::{Dialog, Download, Msg, Screen};
use mancala_study::{ExerciseProgress, Grade, Puzzle, PuzzleSet, Trainer};
use mancala_table::words::game_name;
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn list(view: View, preset: Option<Preset>) -> Contents {
    let (text, shell) = (view.text, view.shell);
    let mut subtitle = String::new();
    let column = match &shell.puzzles {
        Download::Ready(set) => {
            let solved = set
                .all()
                .iter()
                .filter(|one| shell.progress().has_solved(one));
            subtitle = t!(
                text,
                PuzzleProgress,
                n = solved.count(),
                all = set.all().len()
            );
            tiles(view, set, preset.unwrap_or(shell.own_game()))
        }
        Download::Failed(failure) => {
            let cause = failure.explain(text);
            view.failure(t!(text, PuzzleNotLoaded, cause = cause), Msg::Retry)
        }
        _ => html! { <p class="lead" role="status">{t!(text, PuzzleLoading)}</p> },
    };
    let body = html! { <div class="list"><div class="column">{column}</div></div> };
    Contents {
        title: t!(text, PuzzleTitle),
        subtitle,
        buttons: view.player_button(),
        body,
    }
}

fn tiles(view: View, set: &PuzzleSet, preset: Preset) -> Html {
    let solved = |puzzle| view.shell.progress().has_solved(puzzle);
    let tile = |puzzle, title, about| view.tile(title, about, solved(puzzle), open(set, puzzle));
    html! {
        <>
            {view.shell.puzzle_of_the_day().map(|puzzle| daily(view, set, puzzle))}
            {view.preset_list(Key::NewGame, preset, |preset| Msg::Open(Screen::Puzzles(Some(preset))))}
            for grade in Grade::ALL {
                <div class="grade">
                    <h2>{view.text.named(&["puzzle", grade.name()])}</h2>
                    {view.link(Key::PaperWorksheet, Screen::Worksheet(preset, grade)).icon(Icon::PRINT)}
                </div>
                <div class="numbers">
                    for (number, puzzle) in set.of_game(preset).filter(|(_, puzzle)| puzzle.grade == grade) {
                        {tile(puzzle, number.to_string(), String::new())}
                    }
                </div>
            }
        </>
    }
}

fn daily(view: View, set: &PuzzleSet, puzzle: &Puzzle) -> Html {
    let (text, progress, today) = (view.text, view.shell.progress(), view.shell.day());
    let about = match progress.streak(today) {
        0 => kind(text, puzzle),
        days => kind(text, puzzle) + " · " + &t!(text, PuzzleStreak, n = days),
    };
    html! {
        <div class="daily">
            {view.picture(puzzle.preset(), puzzle.exercise.game.position(), None)}
            {view.tile(t!(text, PuzzleOfTheDay), about, progress.has_solved_day(today), open(set, puzzle))}
        </div>
    }
}

pub fn one(view: View, trainer: &Trainer) -> Option<Contents> {
    let (text, puzzle, Download::Ready(set)) =
        (view.text, view.shell.puzzle()?, &view.shell.puzzles)
    else {
        return None;
    };
    let solved = trainer.progress() == ExerciseProgress::Solved;
    let words = match (trainer.progress(), puzzle.proved) {
        (ExerciseProgress::Solved, _) if trainer.is_solved_another_way() => Key::PuzzleAlsoWins,
        (ExerciseProgress::Solved, true) => Key::PuzzleWon,
        (ExerciseProgress::Solved, false) => Key::PuzzleGained,
        (ExerciseProgress::GoingOn, _) => Key::PuzzleGoOn,
        (_, true) => Key::PuzzleWin,
        (_, false) => Key::PuzzleGain,
    };
    let next = set.next_unsolved(puzzle, &|other| view.shell.progress().has_solved(other));
    let words = match trainer.hint() {
        None => text.get(words),
        Some(Move::Sow(pit)) => t!(
            text,
            PuzzleHint,
            pit = puzzle.exercise.game.position().layout().label(pit)
        ),
        Some(Move::SowOn) => t!(text, HintSowOn),
        Some(Move::Stop) => t!(text, HintStop),
    };
    let is_daily = solved && view.shell.puzzle_of_the_day() == Some(puzzle);
    let words = match view.shell.progress().streak(view.shell.day()) {
        days @ 2.. if is_daily => format!("{words} {}!", t!(text, PuzzleStreak, n = days)),
        _ => words,
    };
    let card = Card {
        title: t!(text, PuzzleNumbered, n = set.number(puzzle)),
        subtitle: kind(text, puzzle),
        heading: text.get(if solved {
            Key::PuzzleSolved
        } else {
            Key::PuzzleYourMove
        }),
        steps: Html::default(),
        words: match trainer.progress() {
            ExerciseProgress::Missed => t!(text, StudyMissed) + " " + &words,
            _ if trainer.was_good_try() => t!(text, PuzzleGoodTry) + " " + &words,
            _ => words,
        },
        help: match solved {
            true => view
                .link(Key::AnalysisOpen, Screen::Analysis)
                .icon(Icon::ANALYSIS),
            false => view
                .button(Key::PlayHint, Msg::Table(TableMsg::Input(Input::Hint)))
                .icon(Icon::HINT),
        },
        onward: view
            .button(
                Key::PuzzleNext,
                next.map_or(Msg::Back, |next| open(set, next)),
            )
            .icon(if solved { Icon::PLAY } else { Icon::SKIP }),
    };
    let contents = trainer::view(view, trainer, card);
    Some(Contents {
        buttons: html! { <>{view.opener(Dialog::Share).class("compact")}{contents.buttons}</> },
        ..contents
    })
}

fn open(set: &PuzzleSet, puzzle: &Puzzle) -> Msg {
    Msg::Open(Screen::Puzzle(puzzle.preset(), set.number(puzzle)))
}

fn kind(text: &Text, puzzle: &Puzzle) -> String {
    game_name(text, puzzle.preset()) + " · " + &text.named(&["puzzle", puzzle.grade.name()])
}
