//! One puzzle.

use mancala_play::{Input, Msg as TableMsg};
use mancala_rules::{Course, Move};
use mancala_shell::{Dialog, Download, Msg, PuzzlesView, Screen};
use mancala_study::{ExerciseProgress, Puzzle, Trainer};
use mancala_table::Icon;
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::puzzles::{kind, open};
use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn view(view: View, puzzle: &Puzzle, trainer: &Trainer) -> Option<Contents> {
    let text = view.text;
    let puzzles = view.shell.puzzles_view();
    let Download::Ready(set) = puzzles.set else {
        return None;
    };
    let next = set.next_unsolved(puzzle, &|other| puzzles.progress.has_solved(other));
    let next = view.button(
        Key::PuzzleNext,
        next.map_or(Msg::Back, |next| open(set, next)),
    );
    let (heading, help, onward) = if trainer.progress() == ExerciseProgress::Solved {
        let analyse = view.link(Key::AnalysisOpen, Screen::Analysis);
        (
            Key::PuzzleSolved,
            analyse.icon(Icon::ANALYSIS),
            next.icon(Icon::PLAY),
        )
    } else {
        let hint = view.button(Key::PlayHint, Msg::Table(TableMsg::Input(Input::Hint)));
        (
            Key::PuzzleYourMove,
            hint.icon(Icon::HINT),
            next.icon(Icon::SKIP),
        )
    };
    let card = Card {
        title: t!(text, PuzzleNumbered, n = set.number(puzzle)),
        subtitle: kind(text, puzzle),
        heading: text.get(heading),
        steps: Html::default(),
        words: words(text, &puzzles, puzzle, trainer),
        help,
        onward,
    };
    let contents = trainer::view(view, trainer, card);
    Some(Contents {
        buttons: html! { <>{view.opener(Dialog::Share).class("compact")}{contents.buttons}</> },
        ..contents
    })
}

fn words(text: &Text, puzzles: &PuzzlesView, puzzle: &Puzzle, trainer: &Trainer) -> String {
    let mut sentences = Vec::new();
    if trainer.progress() == ExerciseProgress::Missed {
        sentences.push(t!(text, StudyMissed));
    } else if trainer.was_good_try() {
        sentences.push(t!(text, PuzzleGoodTry));
    }
    sentences.push(match trainer.hint() {
        Some(Move::Sow(pit) | Move::SowTowards(pit, _)) => {
            let layout = puzzle.exercise.game.position().layout();
            t!(text, PuzzleHint, pit = layout.label(pit))
        }
        Some(Move::SowOn) => t!(text, HintSowOn),
        Some(Move::Stop) => t!(text, HintStop),
        _ => text.get(task(puzzle, trainer)),
    });
    let is_solved = trainer.progress() == ExerciseProgress::Solved;
    let streak = puzzles.progress.streak(puzzles.today);
    if is_solved && puzzles.of_the_day == Some(puzzle) && streak > 1 {
        sentences.push(format!("{}!", t!(text, PuzzleStreak, n = streak)));
    }
    sentences.join(" ")
}

fn task(puzzle: &Puzzle, trainer: &Trainer) -> Key {
    match trainer.progress() {
        ExerciseProgress::Solved if trainer.is_solved_another_way() => Key::PuzzleAlsoWins,
        ExerciseProgress::Solved if puzzle.proved => Key::PuzzleWon,
        ExerciseProgress::Solved => Key::PuzzleGained,
        ExerciseProgress::GoingOn => Key::PuzzleGoOn,
        _ => goal(puzzle),
    }
}

pub fn goal(puzzle: &Puzzle) -> Key {
    let layout = puzzle.exercise.game.position().layout();
    if puzzle.proved {
        Key::PuzzleWin
    } else if !layout.has_stores() {
        Key::PuzzleForceWin
    } else if layout.course == Course::EitherWay {
        Key::PuzzleGainEitherWay
    } else {
        Key::PuzzleGain
    }
}
