//! Moves, undo, offers and the computer's answers.

mod page;

use mancala_play::{Effect, Input, Machine, Msg, Sentence};
use mancala_protocol::Task;
use mancala_record::Seating;
use mancala_rules::{End, IllegalMove, Move, Side};
use page::Page;

#[test]
fn an_answer_from_before_an_undo_is_never_played() {
    let mut page = Page::open("rules=kalah&north=3");
    page.tap('A');
    let stale = page.query();
    page.input(Input::Undo);
    assert_eq!(page.session.query(), None);
    page.tap('B');
    page.answer_to(stale, 'a', 0);
    assert_eq!(page.moves(), "B");
    page.answer('f', 0);
    assert_eq!(page.moves(), "Bf");
}

#[test]
fn undo_and_redo_stop_at_the_players_decisions() {
    let mut page = Page::open("rules=kalah&moves=CFba&north=3");
    for (input, moves) in [
        (Input::Undo, "C"),
        (Input::Undo, ""),
        (Input::Undo, ""),
        (Input::Redo, "C"),
        (Input::Redo, "CFba"),
    ] {
        page.input(input);
        assert_eq!((page.moves().as_str(), page.session.query()), (moves, None));
    }
    let mut page = Page::open("rules=kalah&moves=CF&south=3");
    page.input(Input::Undo);
    assert_eq!(page.moves(), "CF");
}

#[test]
fn quick_taps_make_one_move_at_any_pace() {
    for reduced_motion in [false, true] {
        let mut page = Page::open("rules=kalah");
        page.env.reduced_motion = reduced_motion;
        for letter in ['C', 'C', 'D', 'a'] {
            page.tap(letter);
            page.env.now += 80.0;
        }
        assert_eq!(page.moves(), "C");
    }
}

#[test]
fn a_tap_skips_to_the_end_without_playing() {
    let mut page = Page::open("rules=avalanche");
    page.tap('A');
    page.env.now = 500.0;
    page.tap('a');
    page.tap('a');
    assert_eq!((page.moves().as_str(), page.south_store()), ("A", 5));
}

#[test]
fn the_score_follows_the_screen_and_a_capture_is_named_first() {
    let mut page = Page::open("rules=kalah&position=0-0-3-6-0-0-5-1-1-1-1-1-14-15-S");
    page.tap('C');
    while page.edge().message != [Sentence::Captures(Side::South, 6, "empty-pit")] {
        page.env.now = page.session.next_tick().unwrap();
        page.send(Msg::Tick);
    }
    assert_eq!(page.south_store(), 14);
    page.settle();
    assert_eq!(page.south_store(), 20);
}

#[test]
fn the_computers_free_turn_is_named_for_long_enough_to_read() {
    let mut page = Page::open("rules=bantumi&moves=A&north=7");
    page.answer('d', 0);
    page.answer('a', 0);
    let named = page
        .settle()
        .into_iter()
        .filter(|(message, _)| *message == [Sentence::FreeTurn(Side::North)]);
    assert!(named.map(|(_, millis)| millis).sum::<f64>() >= 1000.0);
}

#[test]
fn a_refusal_is_shown_and_spoken_each_time() {
    let mut page = Page::open("rules=oware&position=1-0-0-0-0-1-0-0-0-0-0-0-23-23-S");
    let mut game = page.session.game().clone();
    let cause = game.play(Move::Sow(page.pit('A'))).unwrap_err();
    assert_eq!(cause.name(), "must-feed");
    let refusal = vec![Sentence::Refused(cause)];
    for _ in 0..2 {
        assert_eq!(page.tap('A'), [Effect::Say(refusal.clone())]);
        assert_eq!(page.edge().message, refusal);
    }
    let mut page = Page::open("rules=oware&south=2");
    page.tap('A');
    assert_eq!(page.edge().message, [Sentence::ComputersTurn]);
}

#[test]
fn moving_the_focus_away_from_an_armed_pit_previews_the_new_one() {
    let mut page = Page::open("rules=kalah");
    page.env.aids[0].confirm_taps = true;
    page.tap('C');
    assert_eq!(page.edge().message.last(), Some(&Sentence::TapAgain));
    let next = page.pit('D');
    let spoken = page.input(Input::Focus(next));
    assert!(
        matches!(&page.edge().message[..], [Sentence::Preview(summary)] if summary.origin == Some(next))
    );
    assert_eq!(spoken, [Effect::Say(page.edge().message)]);
}

#[test]
fn a_stop_that_would_end_the_game_is_warned_of() {
    let warns = |moves| {
        let page = Page::open(&format!(
            "rules=bantumi,seeds=4,chain=optional&moves={moves}"
        ));
        assert_eq!(
            page.edge().answers,
            [Move::Stop, Move::SowOn].map(Input::Choose)
        );
        page.edge().message.contains(&Sentence::StopEnds)
    };
    assert!(warns("CBrrsfrBacsCDrcsF") && !warns("CB"));
}

#[test]
fn the_computer_agrees_to_count_unless_it_expects_to_gain() {
    let mut page = Page::open("rules=oware&position=1-0-1-0-0-0-1-0-1-0-0-0-22-22-S&north=5");
    assert_eq!(page.edge().answers, [Input::OfferEnd(Side::South)]);
    page.input(Input::OfferEnd(Side::South));
    page.input(Input::Agree);
    page.answer('A', -200);
    assert_eq!(page.edge().message, [Sentence::Declines(Side::North)]);
    page.input(Input::OfferEnd(Side::South));
    page.answer('A', 0);
    assert_eq!(page.session.game().ended_by(), Some(End::Agreed));
}

#[test]
fn an_offer_outlasts_a_refusal_and_a_hint_and_only_the_other_edge_can_take_it() {
    let mut page = Page::open("rules=oware&position=1-0-1-0-0-0-1-0-1-0-0-0-22-22-S");
    page.env.seating = Seating::FaceToFace;
    page.input(Input::OfferEnd(Side::South));
    page.tap('B');
    page.input(Input::Hint);
    page.answer('A', 0);
    let [south, north] = page.session.view(page.env).edges;
    assert_eq!(north.message.last(), Some(&Sentence::Offers(Side::South)));
    assert_eq!(
        (south.answers, north.answers),
        (vec![], vec![Input::PlayOn, Input::Agree])
    );
}

#[test]
fn a_majority_is_asked_about_until_it_is_answered_and_needs_no_consent() {
    let mut page = Page::open("rules=awele&position=2-0-0-0-0-0-0-0-0-3-0-1-26-16-N");
    page.tap('a');
    assert_eq!(
        page.edge().message,
        [
            Sentence::Refused(IllegalMove::EmptyPit(page.pit('a'))),
            Sentence::Majority(Side::South)
        ]
    );
    page.input(Input::PlayOn);
    assert!(!page.edge().answers.contains(&Input::StopAtMajority));
    page.input(Input::OfferEnd(Side::North));
    assert_eq!(page.session.game().ended_by(), Some(End::Agreed));
}

#[test]
fn a_failed_engine_waits_for_a_retry_or_a_second_person() {
    let mut page = Page::open("rules=kalah&south=3");
    page.fail();
    assert_eq!(page.session.query(), None);
    page.input(Input::Retry);
    assert_eq!(page.edge().message, [Sentence::ToMove(Side::South)]);
    page.answer('a', 0);
    assert_eq!(page.edge().answers, [Input::TakeOver, Input::Retry]);
    page.input(Input::TakeOver);
    page.tap('A');
    assert_eq!(page.moves(), "A");
}

#[test]
fn a_retry_asks_again_for_the_hint_that_failed() {
    let mut page = Page::open("rules=kalah&north=3");
    page.input(Input::Hint);
    page.fail();
    assert_eq!(page.edge().answers, [Input::Retry]);
    page.input(Input::Retry);
    assert!(matches!(page.query().task, Task::Analyse { .. }));
    page.answer('C', 0);
    assert!(matches!(page.edge().message[..], [Sentence::Nudge(_)]));
}

#[test]
fn a_hint_gives_its_idea_first_and_its_pit_on_a_second_tap() {
    let mut page = Page::open("rules=kalah&position=1-3-1-2-0-2-2-6-1-3-2-3-4-5-S&north=3");
    page.input(Input::Hint);
    page.answer('B', 0);
    let view = page.view();
    assert_eq!((view.suggested, view.marked), (None, vec![page.pit('b')]));
    assert!(page.session.save().helped);

    page.input(Input::Hint);
    assert_eq!(page.view().suggested, Some(page.pit('B')));
    assert_eq!(page.session.query(), None);
}

#[test]
fn two_computers_never_run_ahead_of_the_screen() {
    let mut page = Page::open("rules=oware&south=1&north=1");
    page.answer('A', 0);
    page.answer('a', 0);
    assert_eq!(page.session.query(), None);
    page.settle();
    assert!(page.session.query().is_some());
}
