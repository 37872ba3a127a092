//! Back, Forward, reload and addresses.

mod browser;

use browser::*;
use mancala_play::{Go, Input, Msg as TableMsg};
use mancala_rules::Preset;
use mancala_shell::*;
use mancala_study::EditorMsg;

#[test]
fn every_screen_and_dialog_opens_by_its_address_and_survives_a_reload() {
    let screens = [
        "",
        "/learn",
        "/learn/oware/7",
        "/puzzles",
        "/puzzles/kalah",
        "/train",
        "/train/oware",
        "/train/oware/kroo/2",
        "/puzzles/awele/48",
        "/analysis",
        "/editor",
        "/print/puzzles/oware/hard",
        "/print/rules/bantumi,seeds=4",
    ];
    for screen in screens {
        let dialogs = Dialog::ALL
            .into_iter()
            .filter(|&dialog| dialog != Dialog::Export || screen == "/analysis");
        for address in dialogs.map(|dialog| format!("{screen}/{}", dialog.name())) {
            let mut browser = Browser::open(&address);
            browser.reload();
            browser.finish();
            assert_eq!(
                (browser.shell.route().to_string(), browser.notices()),
                (address, vec![])
            );
            browser.send(Msg::Close);
            assert_eq!(browser.fragment(), screen);
        }
    }
}

#[test]
fn an_address_that_leads_nowhere_says_so() {
    for address in [
        "/lern",
        "/learn/chess",
        "/learn/kalah/0",
        "/learn/kalah/5",
        "/puzzles/kalah/999",
        "/train/kalah/kroo/1",
        "/train/kalah/turn/4",
        "/train/kalah/mistake/none",
        "/export",
        "/print/puzzles/oware/odd",
        "/print/rules/chess",
    ] {
        let browser = Browser::open(address);
        assert_eq!(
            browser.notices(),
            [&Notice::NoPage(format!("#{address}").as_str().into())]
        );
    }
    let browser = Browser::open("/games/abc");
    assert_eq!(
        (browser.notices(), browser.fragment()),
        (vec![&Notice::NoGame], "")
    );
}

#[test]
fn back_goes_one_screen_at_a_time_and_forward_returns() {
    let mut browser = Browser::open("");
    browser.send(Msg::Open(Screen::Lesson(Preset::Kalah.rules(), 1)));
    browser.back();
    for msg in [
        Msg::OpenDialog(Dialog::Menu),
        Msg::Open(Screen::Lessons),
        Msg::Open(Screen::Lesson(Preset::Kalah.rules(), 1)),
        Msg::Open(Screen::Lesson(Preset::Kalah.rules(), 2)),
        Msg::OpenDialog(Dialog::Rules),
    ] {
        browser.send(msg);
    }
    for expected in ["/learn/kalah/2", "/learn", ""] {
        browser.back();
        assert_eq!(
            (browser.fragment(), &*browser.shell.route().to_string()),
            (expected, expected)
        );
    }
    browser.go_to(2);
    assert_eq!(
        browser.shell.route().screen,
        Screen::Lesson(Preset::Kalah.rules(), 2)
    );
}

#[test]
fn taps_that_outrun_the_browsers_back_leave_no_stray_entry() {
    let mut browser = Browser::open("rules=kalah");
    for msg in [
        Msg::OpenDialog(Dialog::Menu),
        Msg::Close,
        Msg::Close,
        Msg::OpenDialog(Dialog::Rules),
    ] {
        browser.post(msg);
    }
    browser.finish();
    assert_eq!((browser.history.len(), browser.fragment()), (2, "/rules"));
}

#[test]
fn a_reload_keeps_the_place_in_an_analysis_the_editors_board_and_a_replay() {
    let mut browser = Browser::open("rules=oware&moves=BeE");
    browser.send(Msg::Open(Screen::Analysis));
    browser.send(input(Input::Go(Go::Back)));
    browser.play("A");
    browser.comment("kept");
    browser.send(Msg::Open(Screen::Editor));
    browser.send(Msg::Editor(EditorMsg::Clear));
    browser.reload();
    assert!(
        matches!(browser.shell.screen_state(), Some(ScreenState::Editor(editor)) if editor.position().total_seeds() == 0)
    );
    browser.back();
    assert_eq!(browser.moves(), "BeA");
    assert!(browser.record().contains("kept"));

    browser.follow(&format!("/games/{}", browser.stored()[0].id));
    browser.send(input(Input::Go(Go::Forward)));
    browser.reload();
    assert_eq!(
        (browser.moves(), browser.stored_moves()),
        ("B".into(), vec!["BeE".into()])
    );
}

#[test]
fn the_computer_waits_under_any_screen_or_dialog_and_in_a_hidden_tab() {
    for cover in [
        Msg::OpenDialog(Dialog::Rules),
        Msg::Open(Screen::Lessons),
        Msg::Open(Screen::Analysis),
    ] {
        let mut browser = Browser::open("rules=oware&south=3");
        let query = browser.shell.query().unwrap().clone();
        browser.send(cover);
        assert_ne!(browser.shell.query(), Some(&query));
        browser.send(answer(&query));
        browser.device.hidden = true;
        browser.send(Msg::Table(TableMsg::Tick));
        assert_eq!(browser.shell.query(), None);
        browser.device.hidden = false;
        browser.back();
        assert_eq!(browser.moves(), "");
        browser.send(answer(&query));
        assert_eq!(browser.moves(), "A");
    }
}

#[test]
fn a_retry_fetches_what_did_not_arrive() {
    let mut browser = Browser::open("rules=kalah");
    browser.network_fails = true;
    browser.send(Msg::Settings(mancala_record::Settings {
        language: Some("fr".into()),
        ..Default::default()
    }));
    browser.follow("/puzzles/kalah/3");
    assert!(matches!(
        (browser.shell.puzzles_view().set, &browser.notices()[..]),
        (Download::Failed(_), [Notice::NoLanguage(_)])
    ));
    browser.network_fails = false;
    browser.send(Msg::Retry);
    assert!(browser.notices().is_empty() && browser.shell.table().is_some());
    assert_eq!(browser.shell.text().language().tag(), "fr");
}

#[test]
fn a_game_cannot_be_studied_while_a_move_of_it_is_hidden() {
    let mut browser = Browser::open("rules=congkak&moves=A");
    for screen in [Screen::Analysis, Screen::Editor] {
        browser.send(Msg::Open(screen));
        assert_eq!(
            (browser.fragment(), browser.notices()),
            ("", vec![&Notice::HiddenMove])
        );
    }
    browser.play("b");
    browser.send(Msg::Open(Screen::Analysis));
    assert_eq!(browser.fragment(), "/analysis");
}

#[test]
fn a_review_that_is_asked_for_before_its_module_has_come_begins_when_it_does() {
    let mut browser = Browser::open("rules=kalah&moves=Aa&end=south-resigned");
    browser.loads_later_parts = true;
    browser.reload();
    browser.finish();
    browser.network_fails = true;
    browser.send(Msg::Review);
    assert_eq!(browser.fragment(), "/analysis");
    assert!(browser.analysis_on_screen().is_none());

    browser.network_fails = false;
    browser.send(Msg::Retry);
    assert!(browser.analysis().review().is_some());
    browser.back();
    assert_eq!(browser.moves(), "Aa");
}
