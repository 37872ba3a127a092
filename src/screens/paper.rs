//! Pages to print: a worksheet of puzzles, and a game's rules beside a board to play on.

use std::rc::Rc;

use mancala_platform::device;
use mancala_play::Sentence;
use mancala_play::TableView;
use mancala_rules::{Course, Preset, Rules, Side, Summary, Variant};
use mancala_study::{Grade, Puzzle, PuzzleSet, rules_page};
use mancala_table::words::{self, Narrator};
use mancala_table::{Button, Diagram, Drawing, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::dialogs::rules;
use crate::view::{Contents, View, depth_class};

const PUZZLES_A_WORKSHEET: usize = 16;
const PUZZLES_A_PAGE: usize = 6;
const DEEP_PUZZLES_A_PAGE: usize = 2;

pub fn worksheet(view: View, set: &PuzzleSet, preset: Preset, grade: Grade) -> Contents {
    let text = view.text;
    let title = words::game_name(text, preset) + " · " + &text.named(&["puzzle", grade.name()]);
    let of_grade = set.numbered().filter(|(_, one)| one.grade == grade);
    let puzzles = Vec::from_iter(of_grade.take(PUZZLES_A_WORKSHEET));
    let depth = depth_class(preset.rules());
    let has_directions = preset.rules().layout().course == Course::EitherWay;
    let task = if preset.rules().layout().back_rows {
        Key::PaperTaskTwoRows
    } else {
        Key::PaperTask
    };
    let on_a_page = if depth.is_some() {
        DEEP_PUZZLES_A_PAGE
    } else {
        PUZZLES_A_PAGE
    };
    let pages = html! {
        <>
            for page in puzzles.chunks(on_a_page) {
                <section class={classes!("paper", "worksheet", depth)}>
                    <div class="paper-head"><h2>{&title}</h2><p class="to-fill">{t!(text, PaperName)}</p></div>
                    <p>{text.get(task)}if has_directions { {" "}{t!(text, PaperTaskDirections)} }</p>
                    <div class="problems">{for page.iter().map(|&(number, puzzle)| problem(text, number, puzzle))}</div>
                </section>
            }
            <section class="paper">
                <div class="paper-head"><h2>{&title}{" · "}{t!(text, PaperAnswers)}</h2></div>
                if puzzles.iter().any(|(_, puzzle)| puzzle.exercise.solution.len() > 1) { <p>{t!(text, PaperAnswersAbout)}</p> }
                if preset.rules().writes_in_numbers() { <p>{t!(text, RulesNotation)}</p> }
                if preset.rules().layout().back_rows { <p>{t!(text, RulesNotationBao)}</p> }
                <ul class="answers">{for puzzles.iter().map(|&(number, puzzle)| answer(text, number, puzzle))}</ul>
            </section>
        </>
    };
    contents(text, t!(text, PaperWorksheet), title, pages)
}

fn problem(text: &Text, number: usize, puzzle: &Puzzle) -> Html {
    let game = &puzzle.exercise.game;
    let view = Rc::new(TableView {
        lettered: true,
        ..TableView::still(game.position())
    });
    let label = Narrator::new(text, &view.names).speak(&Sentence::board(game, Side::South));
    let task = super::puzzle::goal(text, puzzle);
    html! {
        <div class="problem-box">
            <h3>{t!(text, PuzzleNumbered, n = number)}</h3>
            <p>{task}</p>
            <Diagram {view} text={text.clone()} drawing={Drawing::LineArt} {label} />
            <p class="to-fill">{t!(text, PaperAnswer)}</p>
        </div>
    }
}

fn answer(text: &Text, number: usize, puzzle: &Puzzle) -> Html {
    let game = &puzzle.exercise.game;
    let line = &puzzle.exercise.solution;
    let moves = words::move_names(game, line).into_iter();
    html! {
        <li>
            <span>{t!(text, PuzzleNumbered, n = number)}</span>
            <span>
                for (name, summary) in moves.zip(Summary::of_line(game, line)) {
                    {" "}
                    if summary.mover == Some(Side::South) { <strong>{name}</strong> } else { {name} }
                }
            </span>
        </li>
    }
}

pub fn rules_sheet(view: View, rules: Rules) -> Contents {
    let text = view.text;
    let name = view.name_of(rules);
    let is_ours = view.shell.settings().card_of(rules).is_some();
    let empty = rules.start().with_seeds(|_| 0).unwrap_or(rules.start());
    let words = html! {
        <div>
            <h2>{&name}</h2>
            {rules::opening(text, rules, rules.start())}
            if rules.favours_first_turn() && !is_ours { <p>{t!(text, RulesShuffle)}</p> }
            <p>{t!(text, PaperSeeds)}</p>
            for section in rules_page(rules) {
                <h3>{text.named(&[section.title])}</h3>
                for sentence in &section.sentences { <p>{text.named(&[sentence])}</p> }
            }
        </div>
    };
    let board = html! {
        <Diagram view={Rc::new(TableView::still(empty))} text={text.clone()} drawing={Drawing::Blank} label={name.clone()} />
    };
    // Beside the words, the pits of a larger board would be too small for beans.
    let is_large = rules.layout().is_deep() || rules.layout().columns > 6;
    let page = html! {
        if is_large {
            <section class="paper rules-sheet deep">{words}</section>
            <section class="paper rules-sheet deep">{board}</section>
        } else {
            <section class="paper rules-sheet">{words}{board}</section>
        }
    };
    contents(text, t!(text, RulesTitle), name, page)
}

fn contents(text: &Text, title: String, subtitle: String, pages: Html) -> Contents {
    let print = Button::new(t!(text, PaperPrint), Callback::from(|()| device::print()));
    Contents {
        buttons: print.icon(Icon::PRINT).class("primary").into(),
        body: html! { <div class="list papers" tabindex="0" role="group" aria-label={title.clone()}>{pages}</div> },
        title,
        subtitle,
        on_key: None,
    }
}
