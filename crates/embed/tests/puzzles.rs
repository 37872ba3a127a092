//! `mode="puzzle"`.

mod page;

use std::collections::HashMap;

use mancala_embed::{Attributes, Fault, News, Verdict};
use mancala_play::{Effect, Input, Msg, Sentence, Tool};
use mancala_protocol::{Answer, Failure};
use mancala_rules::{Move, Side};
use page::Page;

const GIVEN: &str = "rules=oware&mode=puzzle&solution=AaB";
const JUDGED: &str = "rules=oware&mode=puzzle";

#[test]
fn a_wrong_try_is_taken_back_and_the_right_line_is_answered_and_solved_once() {
    let mut page = Page::open(GIVEN);
    assert_eq!(page.message(), [Sentence::FindBest(Side::South)]);
    for (letter, moves, verdict) in [
        ("C", "", Sentence::Missed),
        ("A", "Aa", Sentence::KeepGoing),
        ("F", "Aa", Sentence::Missed),
        ("B", "AaB", Sentence::Solved),
        ("b", "AaB", Sentence::Solved),
    ] {
        page.play(letter);
        assert_eq!((page.moves(), &page.message()[0]), (moves.into(), &verdict));
        assert_eq!(page.board.machine().query(), None);
    }
    let mut heard = page.heard();
    heard.retain(|event| event != "settled");
    assert_eq!(heard, ["C", "A", "a", "F", "B", "solved"]);
}

#[test]
fn every_miss_is_told_once_and_marked_wrong_only_when_it_has_been_shown() {
    let mut page = Page::open(GIVEN);
    assert_eq!(page.board.view().verdict, None);
    let missed = News::Table(Effect::Say(vec![Sentence::Missed]));
    for letter in ['C', 'C', 'D'] {
        page.input(page.tap_of(letter));
        assert_eq!(page.board.view().verdict, None);
        page.settle();
        assert_eq!(page.board.view().verdict, Some(Verdict::Wrong));
        let news = page.board.take_news();
        assert_eq!(news.iter().filter(|news| **news == missed).count(), 1);
    }
    page.play("A");
    assert_eq!(page.board.view().verdict, Some(Verdict::Right));
}

#[test]
fn the_verdict_stays_under_a_resting_mouse() {
    let mut page = Page::open(GIVEN);
    page.play("C");
    let Input::Tap(Some(pit)) = page.tap_of('C') else {
        panic!("C is a pit")
    };
    page.input(Input::Hover(pit));
    assert_eq!(page.message(), [Sentence::Missed]);
}

#[test]
fn the_answer_is_played_out_without_counting_as_solved_and_then_it_can_be_tried_again() {
    let mut page = Page::open(GIVEN);
    assert_eq!(
        page.board.view().action,
        Some(Tool::new(Input::Reveal, true))
    );
    page.input(Input::Reveal);
    page.settle();
    assert_eq!(page.moves(), "AaB");
    assert_eq!(page.message(), [Sentence::Answer("A, a, B".into())]);
    assert!(page.heard().iter().all(|event| event == "settled"));
    assert!(!page.board.play("b", page.env));
    assert_eq!(page.fault(), Fault::NoTryNow);

    assert_eq!(
        page.board.view().action,
        Some(Tool::new(Input::Restart, true))
    );
    page.input(Input::Restart);
    page.play("AB");
    assert!(page.heard().contains(&"solved".into()));
}

#[test]
fn north_can_be_the_solver() {
    let mut page = Page::open("rules=oware&moves=A&mode=puzzle&solution=c");
    assert_eq!(page.board.view().table.bottom, Side::North);
    page.play("c");
    assert_eq!(page.message(), [Sentence::Solved]);
}

#[test]
fn without_a_solution_the_engine_judges_and_a_near_tie_counts_unless_it_is_proved() {
    for (letter, exact, verdict) in [
        ("A", true, Sentence::Solved),
        ("B", true, Sentence::Solved),
        ("C", false, Sentence::Solved),
        ("C", true, Sentence::Missed),
        ("D", false, Sentence::Missed),
    ] {
        let mut page = Page::open(JUDGED);
        assert_eq!(page.board.machine().query(), None);
        page.play(letter);
        assert!(!page.heard().contains(&"solved".into()));
        page.answer(&[("A", 100), ("B", 100), ("C", 80), ("D", 0)], exact);
        page.settle();
        let is_solved = page.heard().contains(&"solved".into());
        assert_eq!(is_solved, verdict == Sentence::Solved);
        assert_eq!(page.message()[0], verdict);
    }
}

#[test]
fn an_engine_that_fails_is_reported_and_can_be_asked_again() {
    let mut page = Page::open(JUDGED);
    page.play("A");
    page.heard();
    let query = page.board.machine().query().unwrap().clone();
    page.send(Msg::Answer(query, Answer::Failed(Failure::broken("gone"))));
    assert_eq!(page.heard(), ["error"]);
    assert_eq!(page.board.view().table.edges[0].answers, [Input::Retry]);
    page.input(Input::Retry);
    page.answer(&[("A", 0)], false);
    assert_eq!(page.heard(), ["solved"]);
}

#[test]
fn a_solution_is_read_as_its_moves_are_shown() {
    let puzzle = |rules: &str, solution: &str| {
        let given = HashMap::from([("mode", "puzzle"), ("rules", rules), ("solution", solution)]);
        Attributes::read(&|name| given.get(name).map(ToString::to_string))
    };
    for (rules, written, moves) in [
        ("kalah", "C, F", "CF"),
        ("togyzkumalak", "1 4 2", "AdB"),
        ("togyzkumalak", "65(10) 98 55", "FiE"),
    ] {
        let read = puzzle(rules, written);
        assert_eq!(
            (read.fault, Move::text(&read.solution)),
            (None, moves.into())
        );
    }
    let wrong_end = puzzle("togyzkumalak", "66");
    assert!(matches!(wrong_end.fault, Some(Fault::Solution(_))));
}

#[test]
fn a_puzzle_asks_for_the_direction() {
    let mut page = Page::open("mode=puzzle&rules=oanquan&solution=ER");
    page.input(page.tap_of('E'));
    assert!(page.message().contains(&Sentence::PickDirection));
}
