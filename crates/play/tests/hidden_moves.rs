//! The opening of Congkak, where each player chooses without seeing the other's choice.

mod page;

use mancala_play::{Input, Machine, Sentence, TableView};
use mancala_rules::Side;
use page::Page;

/// All of a view that reaches a player.
fn seen(view: TableView) -> TableView {
    TableView {
        position: view.seen_position,
        ..view
    }
}

#[test]
fn the_table_looks_and_sounds_the_same_whatever_was_chosen_first() {
    let after = |first| {
        let mut page = Page::open("rules=congkak");
        let mut said = page.tap(first);
        said.retain(|effect| matches!(effect, mancala_play::Effect::Say(_)));
        let (shown, heard) = page.watch();
        let mut views = Vec::from_iter(shown.into_iter().map(|(view, _)| seen(view)));
        said.extend(page.input(Input::ReadBoard));
        said.extend(page.input(Input::Focus(page.pit('c'))));
        views.push(seen(page.view()));
        page.input(Input::ShowAgain);
        views.extend(page.watch().0.into_iter().map(|(view, _)| seen(view)));
        (views, said, heard)
    };
    for first in "BCDEFG".chars() {
        assert_eq!(after(first), after('A'), "{first}");
    }
}

#[test]
fn so_does_a_game_that_is_opened_at_that_point() {
    let opened = |first| seen(Page::open(&format!("rules=sungka&moves={first}")).view());
    assert_eq!(opened('A'), opened('F'));
}

#[test]
fn the_other_person_is_asked_to_look_away() {
    let first = Sentence::ChoosesFirst(Side::South);
    assert_eq!(
        Page::open("rules=congkak").edge().message,
        [first.clone(), Sentence::LookAway(Side::North)]
    );
    assert_eq!(
        Page::open("rules=congkak&north=3").edge().message,
        [first, Sentence::PickPit]
    );
}

#[test]
fn both_hands_then_lift_together_and_both_pits_are_marked() {
    let mut page = Page::open("rules=congkak");
    page.play("B");
    page.tap('c');
    let frame = page.view().frame;
    assert_eq!(frame.caption, Some(Sentence::BothSow));
    assert_eq!(mancala_rules::Move::text(&frame.marks.played), "Bc");
    let [south, north] = Side::BOTH.map(|side| frame.playback.timeline.hand(side).stops[0].time);
    assert_eq!(south, north);
    page.catch_up();
    assert_eq!(page.south_store(), 3);
}

#[test]
fn undo_takes_back_both_choices_once_they_have_been_seen() {
    let mut page = Page::open("rules=congkak");
    page.play("Bc");
    page.input(Input::Undo);
    assert_eq!(page.moves(), "");
}

#[test]
fn undo_leaves_the_computer_its_choice_and_so_can_be_redone() {
    let mut page = Page::open("rules=congkak&south=3&north=human&moves=B");
    page.play("c");
    page.input(Input::Undo);
    assert_eq!(page.moves(), "B");
    page.input(Input::Redo);
    assert_eq!(page.moves(), "Bc");
}

#[test]
fn a_hidden_move_that_is_taken_back_is_gone() {
    let mut page = Page::open("rules=congkak");
    page.play("C");
    page.input(Input::Undo);
    assert!(page.session.save().whole_game().moves().is_empty());
}

#[test]
fn an_export_leaves_a_hidden_move_out() {
    let page = Page::open("rules=congkak&moves=C");
    let record = page.session.save().export_as_listed().unwrap();
    assert!(record.tree.main_moves().is_empty());
}

#[test]
fn the_answer_to_a_friends_hidden_move_cannot_be_taken_back() {
    let mut page = Page::open("rules=congkak&moves=B&game=g&view=north");
    page.play("c");
    assert!(!page.session.can_undo(page.env));

    let mut page = Page::open("rules=congkak&moves=B&game=g&view=north");
    page.input(Input::Resign(Side::North));
    assert!(!page.session.can_undo(page.env));
}

#[test]
fn a_hint_gives_no_reason_that_depends_on_the_hidden_move() {
    let mut page = Page::open("rules=congkak&moves=A");
    page.input(Input::Hint);
    page.answer('a', 300);
    let [Sentence::Hint(hint)] = &page.edge().message[..] else {
        panic!("no hint");
    };
    assert!(hint.explanation.is_none() && !hint.score.exact);
}

#[test]
fn resigning_puts_the_hidden_seeds_back() {
    let mut page = Page::open("rules=congkak&moves=A");
    page.input(Input::Resign(Side::North));
    page.watch();
    assert_eq!(page.session.game().position().row(Side::South), [7; 7]);
    assert!(page.view().result.is_some());
}
