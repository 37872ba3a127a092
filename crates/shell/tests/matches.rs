//! A clocked or fair game among the app's screens, tabs and reloads.

mod browser;

use browser::{Browser, input};
use mancala_games::Side;
use mancala_play::{Input, Msg as TableMsg};
use mancala_record::{Terms, TimeControl};
use mancala_shell::*;

/// North has been thinking for 7.5 of their 60 seconds.
fn thinking() -> Browser {
    let mut browser = Browser::open("rules=kalah&clock=60");
    browser.play("A");
    browser.wait(7_500.0);
    browser
}

fn north(browser: &Browser) -> (u32, bool) {
    let session = &browser.shell.session;
    (
        session.save().time_left(Side::North).unwrap(),
        session.is_paused(),
    )
}

fn hide(browser: &mut Browser) {
    browser.device.hidden = true;
    browser.post(Msg::Table(TableMsg::Tick));
    browser.device.hidden = false;
}

#[test]
fn whatever_hides_the_table_pauses_the_game() {
    let ways: [fn(&mut Browser); 4] = [
        hide,
        |browser| browser.send(Msg::OpenDialog(Dialog::Menu)),
        |browser| browser.follow("/learn"),
        // The page goes before the database has answered.
        |browser| {
            hide(browser);
            browser.device.now = 0.0;
            browser.reload();
        },
    ];
    for leave in ways {
        let mut browser = thinking();
        leave(&mut browser);
        browser.finish();
        browser.wait(100_000.0);
        browser.send(Msg::Open(Screen::Play));
        assert_eq!(north(&browser), (52_500, true));
        browser.send(input(Input::Resume));
        browser.wait(2_000.0);
        assert_eq!(north(&browser), (50_500, false));
    }
}

#[test]
fn a_link_to_another_game_leaves_the_clocks_as_they_stood() {
    let mut browser = thinking();
    browser.follow("rules=oware");
    browser.act(GameAction::Resume, 1);
    assert_eq!(north(&browser), (52_500, true));
}

#[test]
fn the_date_on_the_device_does_not_matter() {
    let mut browser = thinking();
    for date in [browser.device.date + 86_400_000, 1_000] {
        browser.device.date = date;
        browser.wait(1_000.0);
    }
    assert_eq!(north(&browser), (50_500, false));
}

#[test]
fn the_clock_runs_in_one_tab_only() {
    let mut first = thinking();
    let mut second = first.other_tab();
    first.wait(10_000.0);
    second.hear(&first);
    second.wait(100_000.0);
    assert_eq!(
        (north(&first), north(&second)),
        ((42_500, false), (45_000, true))
    );
}

#[test]
fn fair_play_bars_every_way_to_the_engine_until_the_end() {
    let ways: [fn(&mut Browser); 6] = [
        |browser| browser.send(Msg::Open(Screen::Analysis)),
        |browser| browser.send(Msg::Review),
        |browser| browser.follow("/analysis"),
        |browser| browser.follow("/editor"),
        |browser| browser.act(GameAction::Analyse, 0),
        |browser| browser.act(GameAction::Replay, 0),
    ];
    for (index, study) in ways.into_iter().enumerate() {
        let mut browser = Browser::open("rules=kalah&aids=off");
        browser.play("A");
        study(&mut browser);
        let is_told = browser.notices() == [&Notice::FairPlay]
            || browser.shell.list.status == Some(ListStatus::FairPlay);
        assert!(browser.shell.page().is_none() && is_told, "way {index}");
        browser.send(Msg::Command(Input::Resign(Side::North)));
        study(&mut browser);
        assert!(browser.shell.page().is_some(), "way {index}");
    }
}

#[test]
fn the_forms_link_starts_another_device_alike_and_fills_its_form() {
    let mut first = Browser::open("/new");
    let terms = Terms {
        fair_play: true,
        best_of: Some(3),
        ..Terms::default()
    };
    for msg in [
        FormMsg::Opponent(Opponent::Friend),
        FormMsg::Name(0, "Ama".into()),
        FormMsg::Shuffled(true),
        FormMsg::HeadStart(-3),
        FormMsg::Terms(terms),
        FormMsg::Clock(Some(TimeControl::minutes(5, 3))),
    ] {
        first.send(Msg::Form(msg));
    }
    let link = first.shell.set_up_link().to_string();
    first.send(Msg::Begin);
    let mut second = Browser::open(&link);
    let [ours, theirs] = [&first, &second].map(|browser| browser.shell.session.save().clone());
    assert_eq!((&ours.game, ours.terms), (&theirs.game, theirs.terms));
    assert_eq!((theirs.players, theirs.by_link), (Default::default(), None));

    second.follow("rules=oware&clock=60&aids=off");
    second.send(Msg::OpenDialog(Dialog::NewGame));
    let setup = &second.shell.form.setup;
    assert_eq!(
        (setup.rules.to_string(), setup.terms.clock),
        ("oware".into(), Some(TimeControl::minutes(1, 0)))
    );
}

#[test]
fn the_form_keeps_all_of_a_linked_set_up() {
    for link in [
        "rules=kalah&position=4-4-4-4-4-4-4-4-4-4-4-4-0-5-S&clock=420+2&aids=off&best-of=5",
        "rules=oware&position=4-4-4-4-4-4-4-4-4-4-4-4-7-0-S&north=5",
        "rules=avalanche&position=5-5-2-2-5-5-5-5-2-2-5-5-0-0-S&best-of=3",
        "rules=avalanche&position=5-5-2-2-5-5-5-5-2-2-5-5-3-0-S&clock=60&north=1",
    ] {
        let mut browser = Browser::open(link);
        let linked = browser.shell.session.save().clone();
        browser.send(Msg::OpenDialog(Dialog::NewGame));
        browser.send(Msg::Begin);
        let begun = browser.shell.session.save();
        assert_ne!(begun.id, linked.id);
        assert_eq!(
            (&begun.game, &begun.players, begun.terms),
            (&linked.game, &linked.players, linked.terms)
        );
    }
}

#[test]
fn a_game_by_link_has_no_clock_and_keeps_its_other_terms() {
    let mut browser = Browser::open("/new");
    browser.send(Msg::Form(FormMsg::Terms(Terms {
        fair_play: true,
        clock: Some(TimeControl::USUAL[0]),
        ..Terms::default()
    })));
    browser.send(Msg::Form(FormMsg::Opponent(Opponent::ByLink)));
    browser.send(Msg::Begin);
    browser.play("A");
    let friend = Browser::open(&browser.shell.link_on_screen().unwrap().to_string());
    let save = friend.shell.session.save();
    assert_eq!(
        (save.terms.clock, save.terms.fair_play, save.friend()),
        (None, true, Some(Side::South))
    );
}
