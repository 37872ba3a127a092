//! Clocks, with the time passed in.

mod page;

use mancala_play::{ClockFace, Effect, Input, Machine, Msg, Sentence, Session, SessionMode, Sound};
use mancala_protocol::Task;
use mancala_record::Save;
use mancala_rules::{End, Side};
use page::{Page, sounds};

fn left(page: &Page) -> [u32; 2] {
    page.view().edges.map(|edge| edge.clock.unwrap().millis)
}

#[test]
fn time_counts_only_while_the_player_can_move() {
    let mut page = Page::open("rules=kalah&clock=60");
    page.wait(100_000.0);
    assert_eq!(page.edge().message.last(), Some(&Sentence::ClocksWait));
    page.play("A");
    assert_eq!(left(&page), [60_000, 60_000]);
    page.wait(7_000.0);
    page.play("a");
    page.wait(2_500.0);
    assert_eq!(left(&page), [57_500, 53_000]);
}

#[test]
fn a_turn_earns_one_increment_however_many_moves_it_has() {
    let mut page = Page::open("rules=kalah&clock=60+5");
    page.play("C");
    assert_eq!(left(&page), [60_000, 60_000]);
    page.wait(1_000.0);
    page.play("F");
    assert_eq!(left(&page), [64_000, 60_000]);
}

#[test]
fn undo_gives_back_no_time_and_a_turn_played_again_earns_none() {
    let mut page = Page::open("rules=kalah&clock=60+5");
    page.play("A");
    page.wait(10_000.0);
    page.play("a");
    let before = left(&page);
    page.input(Input::Undo);
    page.input(Input::Redo);
    assert_eq!(page.moves(), "A");
    page.play("a");
    assert_eq!((before, left(&page)), ([65_000, 55_000], before));
}

#[test]
fn to_see_the_last_turn_again_buys_no_time() {
    let mut page = Page::open("rules=kalah&clock=60");
    page.tap('A');
    let mut untouched = Page {
        session: page.session.clone(),
        env: page.env,
    };
    for _ in 0..40 {
        page.input(Input::ShowAgain);
        page.wait(500.0);
    }
    untouched.wait(20_000.0);
    assert!(left(&page)[1] < 45_000);
    assert_eq!(left(&page), left(&untouched));
}

#[test]
fn a_player_is_warned_once_and_loses_when_the_time_is_up() {
    let mut page = Page::open("rules=kalah&clock=60&position=4-4-4-4-4-4-4-4-4-4-4-4-0-9-S");
    page.play("A");
    assert_eq!(sounds(page.wait(49_900.0)), []);
    let effects = page.wait(10_099.0);
    assert!(effects.contains(&Effect::Say(vec![Sentence::LowTime(Side::North)])));
    assert_eq!(sounds(effects), [Sound::LowTime]);
    assert_eq!(page.session.game().outcome(), None);

    // The tap comes a moment too late, although no tick has told of that yet.
    page.env.now += 2.0;
    page.tap('a');
    page.settle();
    let outcome = page.view().result.unwrap().outcome;
    assert_eq!(
        page.session.game().ended_by(),
        Some(End::Timeout(Side::North))
    );
    assert_eq!(
        (outcome.winner(), outcome.scores()),
        (Some(Side::South), Some([0, 9]))
    );
    page.input(Input::Undo);
    assert_eq!((page.moves(), left(&page)), ("A".into(), [60_000, 0]));
    assert!(page.view().result.is_some());
}

#[test]
fn a_pause_stops_the_clock_the_player_and_the_computer() {
    let mut page = Page::open("rules=kalah&clock=60&north=3");
    page.play("A");
    page.input(Input::Pause);
    assert_eq!(
        (page.session.query(), page.session.next_tick()),
        (None, None)
    );
    page.input(Input::Resume);
    page.answer('a', 0);
    page.catch_up();
    page.wait(3_000.0);
    page.input(Input::Pause);
    page.wait(600_000.0);
    page.tap('B');
    assert!(page.view().is_paused && page.view().playable.is_empty());
    page.input(Input::Resume);
    page.wait(1_000.0);
    assert_eq!((page.moves(), left(&page)[0]), ("Aa".into(), 56_000));
}

#[test]
fn a_device_that_has_slept_wakes_to_a_pause() {
    let mut page = Page::open("rules=kalah&clock=60");
    page.play("A");
    page.wait(4_000.0);
    page.env.now += 3_600_000.0;
    assert!(page.send(Msg::Tick).contains(&Effect::Changed));
    assert!(page.view().is_paused);
    assert_eq!(left(&page), [60_000, 56_000]);
}

#[test]
fn a_crash_gives_back_at_most_five_seconds() {
    let mut page = Page::open("rules=kalah&clock=60");
    page.play("A");
    let mut stored = page.session.save().to_json();
    for _ in 0..23 {
        if page.wait(1_000.0).contains(&Effect::Changed) {
            stored = page.session.save().to_json();
        }
    }
    page.session = Session::new(Save::from_json(&stored).unwrap(), SessionMode::Play, 0);
    assert!(page.view().is_paused);
    assert_eq!(left(&page), [60_000, 40_000]);
}

#[test]
fn the_computer_thinks_less_as_its_time_goes_and_never_runs_out() {
    let mut page = Page::open("rules=oware&clock=60&south=8&north=8");
    let mut budgets = Vec::new();
    while let Some(mv) = page.session.game().legal_moves().last() {
        let Task::Play { millis, .. } = page.query().task else {
            panic!()
        };
        budgets.push(millis);
        // An engine far slower than any real one.
        page.wait(20_000.0);
        page.answer(mv.to_string().parse().unwrap(), 0);
    }
    assert_eq!(page.session.game().ended_by(), None);
    assert!(
        left(&page).iter().all(|&left| left > 0 && left < 30_000),
        "{:?}",
        left(&page)
    );
    assert_eq!(budgets[0], None);

    let mut hurried = Page::open("rules=oware&clock=10&north=8");
    hurried.play("A");
    assert!(matches!(
        hurried.query().task,
        Task::Play {
            millis: Some(400),
            ..
        }
    ));
}

#[test]
fn a_clock_rounds_up_and_shows_tenths_at_the_end() {
    let face = |millis| {
        ClockFace {
            millis,
            is_running: true,
            is_low: false,
        }
        .to_string()
    };
    let shown = [5_400_000, 300_000, 59_001, 59_000, 9_901, 9_900, 1, 0].map(face);
    assert_eq!(
        shown,
        [
            "1:30:00", "5:00", "1:00", "0:59", "0:10", "9.9", "0.1", "0.0"
        ]
    );
}

#[test]
fn word_of_a_sleep_pauses_without_charge_whether_or_not_the_time_has_jumped() {
    for jump in [400.0, 3_600_000.0] {
        let mut page = Page::open("rules=kalah&clock=60");
        page.play("A");
        page.wait(4_000.0);
        page.env.now += jump;
        assert!(page.input(Input::Slept).contains(&Effect::Changed));
        page.input(Input::Slept);
        assert!(page.view().is_paused);
        assert_eq!(left(&page), [60_000, 56_000]);
    }
}

#[test]
fn time_that_runs_out_against_a_player_who_cannot_win_is_a_draw() {
    let mut page = Page::open("rules=kalah&position=2-2-2-2-2-2-1-1-1-1-1-1-27-3-N&clock=3");
    page.play("a");
    page.wait(10_000.0);
    let result = page.view().result.unwrap();
    assert_eq!((result.outcome.winner(), result.tally.draws), (None, 1));
}

#[test]
fn a_pause_in_the_middle_of_a_move_is_told_at_once() {
    let mut page = Page::open("rules=kalah&clock=60");
    page.tap('A');
    assert!(!page.session.is_at_rest());
    page.input(Input::Pause);
    assert!(page.session.is_at_rest() && page.view().is_paused);
}
