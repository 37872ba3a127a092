//! One puzzle.

use mancala_rules::Variant;
use mancala_shell::{CoachMsg, Dialog, Msg, Screen};
use mancala_study::{ExerciseProgress, Puzzle, Trainer};
use mancala_table::{Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::puzzles::kind;
use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn view(view: View, puzzle: &Puzzle, number: usize, trainer: &Trainer) -> Contents {
    let text = view.text;
    let next = view.button(Key::PuzzleNext, Msg::Coach(CoachMsg::Next));
    let title = t!(text, PuzzleNumbered, n = number);
    let card = if trainer.progress() == ExerciseProgress::Solved {
        Card {
            title,
            subtitle: kind(text, puzzle),
            heading: t!(text, PuzzleSolved),
            stage: 0,
            is_reading: false,
            steps: Html::default(),
            words: praise(view, puzzle, number, trainer),
            help: view
                .link(Key::AnalysisOpen, Screen::Analysis)
                .icon(Icon::ANALYSIS),
            onward: next.icon(Icon::PLAY),
        }
    } else {
        Card {
            title,
            subtitle: kind(text, puzzle),
            heading: t!(text, PuzzleYourMove),
            stage: 0,
            is_reading: false,
            steps: Html::default(),
            words: trainer::guidance(text, trainer, goal(text, puzzle)),
            help: trainer::hint_button(view),
            onward: next.icon(Icon::SKIP),
        }
    };
    let contents = trainer::view(view, trainer.progress(), card);
    Contents {
        buttons: html! { <>{view.opener(Dialog::Share).class("compact")}{contents.buttons}</> },
        ..contents
    }
}

fn praise(view: View, puzzle: &Puzzle, number: usize, trainer: &Trainer) -> String {
    let text = view.text;
    let rules = puzzle.exercise.game.rules();
    let mut sentences = vec![if trainer.is_solved_another_way() {
        t!(text, PuzzleAlsoWins)
    } else if puzzle.proved {
        t!(text, PuzzleWon)
    } else {
        t!(text, PuzzleGained)
    }];
    if let Some(theme) = puzzle.theme
        && !trainer.is_solved_another_way()
    {
        sentences.push(words::idea_name(text, rules, theme) + ".");
    }
    let puzzles = view.shell.puzzles_view();
    let streak = puzzles.progress.streak(puzzles.today);
    if puzzles.of_the_day == Some(number) && streak > 1 {
        sentences.push(format!("{}!", t!(text, PuzzleStreak, n = streak)));
    }
    sentences.join(" ")
}

pub fn goal(text: &Text, puzzle: &Puzzle) -> String {
    let rules = puzzle.exercise.game.rules();
    let n = puzzle.own_moves();
    match puzzle.goal {
        _ if puzzle.proved => t!(text, PuzzleWin),
        Some(seeds) if rules.harvests() => t!(text, PuzzleHarvest, seeds = seeds, n = n),
        Some(seeds) if rules.layout().sown_stores => t!(text, PuzzleBank, seeds = seeds, n = n),
        Some(seeds) => t!(text, PuzzleTake, seeds = seeds, n = n),
        None => t!(text, PuzzleGain),
    }
}
