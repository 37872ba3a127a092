//! A clocked or fair game among the app's screens, tabs and reloads.

mod browser;

use browser::*;
use mancala_play::{Input, Msg as TableMsg};
use mancala_protocol::Level;
use mancala_record::{Seating, Terms, TimeControl};
use mancala_rules::{Preset, Side};
use mancala_shell::*;

/// North has been thinking for 7.5 of their 60 seconds.
fn thinking() -> Browser {
    let mut browser = Browser::open("rules=kalah&clock=60");
    browser.play("A");
    browser.wait(7_500.0);
    browser
}

fn north(browser: &Browser) -> (u32, bool) {
    let session = &browser.shell.game_view().session;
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
fn a_date_that_is_set_back_does_not_matter() {
    let mut browser = thinking();
    browser.device.date = 1_000;
    browser.wait(2_000.0);
    assert_eq!(north(&browser), (50_500, false));
}

#[test]
fn a_sleep_that_only_the_date_shows_pauses_the_game() {
    let mut browser = thinking();
    browser.device.date += 60_000;
    browser.wait(1_000.0);
    assert_eq!(north(&browser), (52_500, true));
    browser.device.date += 60_000;
    browser.send(input(Input::Resume));
    browser.wait(2_000.0);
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
    let ways: [fn(&mut Browser); 7] = [
        |browser| browser.send(Msg::Open(Screen::Analysis)),
        |browser| browser.send(Msg::Review),
        |browser| browser.follow("/analysis"),
        |browser| browser.follow("/editor"),
        |browser| browser.act(GameAction::Analyse, 0),
        |browser| browser.act(GameAction::Replay, 0),
        |browser| browser.follow(&format!("/games/{}", browser.save().id)),
    ];
    for (index, study) in ways.into_iter().enumerate() {
        let mut browser = Browser::open("rules=kalah&aids=off");
        browser.play("A");
        study(&mut browser);
        let is_told = browser.notices() == [&Notice::FairPlay]
            || browser.status() == Some(ListStatus::FairPlay);
        assert!(
            browser.shell.screen_state().is_none() && is_told,
            "way {index}"
        );
        browser.send(Msg::Command(Input::Resign(Side::North)));
        study(&mut browser);
        assert!(browser.shell.screen_state().is_some(), "way {index}");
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
    let link = first.form_link().to_string();
    first.begin();
    let mut second = Browser::open(&link);
    let [ours, theirs] = [&first, &second].map(|browser| browser.save().clone());
    assert_eq!((&ours.game, ours.terms), (&theirs.game, theirs.terms));
    assert_eq!((theirs.players, theirs.by_link), (Default::default(), None));

    second.follow("rules=oware&clock=60&aids=off");
    second.send(Msg::OpenDialog(Dialog::NewGame));
    let setup = &second.shell.form_view().setup;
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
        let linked = browser.save().clone();
        browser.send(Msg::OpenDialog(Dialog::NewGame));
        browser.begin();
        let begun = browser.save();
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
    browser.begin();
    browser.play("A");
    let friend = Browser::open(&browser.shell.link_on_screen().unwrap().to_string());
    let save = friend.save();
    assert_eq!(
        (save.terms.clock, save.terms.fair_play, save.friend()),
        (None, true, Some(Side::South))
    );
}

const LINKED_MATCH: &str =
    "rules=avalanche&position=2-2-6-3-8-3-2-2-6-3-8-3-0-4-S&clock=60+0&aids=off&best-of=3";

#[test]
fn a_linked_match_keeps_its_head_start_with_one_person_and_shuffles_its_third_game() {
    let mut browser = Browser::open(LINKED_MATCH);
    let mut rows = Vec::new();
    for _ in 0..3 {
        let save = browser.save();
        let start = save.game.start();
        assert_eq!(start.margin(save.player_one), -4);
        rows.push(start.row(Side::South).to_vec());
        browser.send(input(Input::Resign(Side::South)));
        browser.rematch();
    }
    assert!(rows[0] == rows[1] && rows[1] != rows[2], "{rows:?}");
}

#[test]
fn a_win_from_a_shuffled_set_up_link_earns_stars() {
    let mut browser = Browser::open(&format!("{LINKED_MATCH}&north=1"));
    browser.win();
    assert_eq!(browser.stars(Preset::Avalanche, Level::FIRST), 3);
}

#[test]
fn a_set_up_link_brings_its_seating() {
    let mut first = Browser::open("");
    first.change_settings(|settings| settings.seating = Seating::FaceToFace);
    first.fill_form([FormMsg::Opponent(Opponent::Friend)]);
    let second = Browser::open(&first.form_link().to_string());
    assert_eq!(second.settings().seating, Seating::FaceToFace);
}

#[test]
fn a_set_up_link_begins_a_fresh_match_on_a_table_left_at_its_second_game() {
    let link = "rules=kalah&clock=60+0&best-of=3";
    for is_in_new_tab in [false, true] {
        let mut browser = Browser::open(link);
        browser.fill_form([FormMsg::Name(0, "Ama".into())]);
        browser.begin();
        browser.win();
        browser.rematch();
        if is_in_new_tab {
            browser = Browser::with_storage(link, browser.database, Entries::new());
        } else {
            browser.follow(link);
        }
        let save = browser.save();
        assert_eq!(
            (save.tally.games(), &save.players),
            (0, &Default::default())
        );
    }
}

#[test]
fn a_rematch_of_a_game_whose_match_has_gone_on_begins_a_new_match() {
    let mut browser = Browser::open("rules=kalah&best-of=3");
    browser.win();
    browser.act(GameAction::Rematch, 0);
    assert_eq!(browser.save().tally.games(), 1);
    browser.win();
    browser.act(GameAction::Rematch, 1);
    let save = browser.save();
    assert_eq!((save.tally.games(), save.terms.best_of), (0, Some(3)));
}
