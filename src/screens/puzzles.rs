//! The list of puzzles under the puzzle of the day, and one puzzle.

use mancala_games::{Move, Preset};
use mancala_platform::device;
use mancala_play::{Input, Msg as TableMsg};
use mancala_shell::{Download, Msg, Screen};
use mancala_study::{Grade, Progress, Puzzle, PuzzleSet, Trainer};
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
            let solved = set.all().iter().filter(|one| shell.library.has_solved(one));
            subtitle = t!(
                text,
                PuzzleProgress,
                n = solved.count(),
                all = set.all().len()
            );
            let in_play = shell.session.save().game.rules().preset();
            tiles(view, set, preset.unwrap_or(in_play))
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
        body,
        ..Contents::default()
    }
}

fn tiles(view: View, set: &PuzzleSet, preset: Preset) -> Html {
    let solved = |puzzle| view.shell.library.has_solved(puzzle);
    let tile = |puzzle, title, about| view.tile(title, about, solved(puzzle), open(set, puzzle));
    let daily = set.of_day(device::today());
    html! {
        <>
            <div class="daily">
                {view.picture(daily.preset(), daily.exercise.game.position(), None)}
                {tile(daily, t!(view.text, PuzzleOfTheDay), kind(view.text, daily))}
            </div>
            {view.preset_list(Key::NewGame, preset, |preset| Msg::Open(Screen::Puzzles(Some(preset))))}
            for grade in Grade::ALL {
                <h2>{view.text.named(&["puzzle", grade.name()])}</h2>
                <div class="numbers">
                    for (number, puzzle) in set.of_game(preset).filter(|(_, puzzle)| puzzle.grade == grade) {
                        {tile(puzzle, number.to_string(), String::new())}
                    }
                </div>
            }
        </>
    }
}

pub fn one(view: View, trainer: &Trainer) -> Option<Contents> {
    let (text, puzzle, Download::Ready(set)) =
        (view.text, view.shell.puzzle()?, &view.shell.puzzles)
    else {
        return None;
    };
    let solved = trainer.progress() == Progress::Solved;
    let words = match (trainer.progress(), puzzle.proved) {
        (Progress::Solved, true) => Key::PuzzleWon,
        (Progress::Solved, false) => Key::PuzzleGained,
        (Progress::GoingOn, _) => Key::PuzzleGoOn,
        (_, true) => Key::PuzzleWin,
        (_, false) => Key::PuzzleGain,
    };
    let next = set.next_unsolved(puzzle, &|other| view.shell.library.has_solved(other));
    let words = match trainer.hint() {
        None => text.get(words),
        Some(Move::Sow(pit)) => t!(text, PuzzleHint, pit = pit),
        Some(Move::SowOn) => t!(text, HintSowOn),
        Some(Move::Stop) => t!(text, HintStop),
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
            Progress::Missed => t!(text, StudyMissed) + " " + &words,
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
    Some(trainer::view(view, trainer, card))
}

fn open(set: &PuzzleSet, puzzle: &Puzzle) -> Msg {
    Msg::Open(Screen::Puzzle(puzzle.preset(), set.number(puzzle)))
}

fn kind(text: &Text, puzzle: &Puzzle) -> String {
    game_name(text, puzzle.preset()) + " · " + &text.named(&["puzzle", puzzle.grade.name()])
}
