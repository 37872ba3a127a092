//! A database that is slow, fails or has been cleared.

mod browser;

use browser::*;
use mancala_play::Input;
use mancala_protocol::Level;
use mancala_record::Theme;
use mancala_rules::{Preset, Side};
use mancala_shell::*;

/// Kofi, the second player, has the device. It is dark, and has six games.
fn used_browser() -> Browser {
    let mut browser = Browser::open("");
    browser.change_settings(|settings| settings.theme = Theme::Dark);
    browser.add_player("Ama");
    browser.add_player("Kofi");
    for pit in ["A", "B", "C", "D", "E", "F"] {
        browser.follow(&format!("rules=oware&moves={pit}"));
    }
    browser
}

fn with_failing_reads(browser: &Browser, fragment: &str) -> Browser {
    let mut tab = Browser::opening(fragment, browser.database.clone(), Entries::new());
    tab.reads_fail = true;
    tab.finish();
    tab
}

fn recover(browser: &mut Browser) {
    browser.reads_fail = false;
    browser.writes_fail = false;
    browser.wait(60_000.0);
}

#[test]
fn a_first_read_that_fails_is_told_and_tried_again() {
    let mut tab = with_failing_reads(&used_browser(), "");
    assert!(matches!(tab.notices()[..], [Notice::CannotRead(_)]));
    recover(&mut tab);
    assert_eq!((&*tab.moves(), tab.notices()), ("F", vec![]));
    assert_eq!(tab.settings().theme, Theme::Dark);
}

#[test]
fn play_before_the_first_read_overwrites_nothing_and_its_stars_go_to_the_right_player() {
    for wins_before_the_read in [true, false] {
        let used = used_browser();
        let mut tab = with_failing_reads(&used, "");
        tab.begin_quickly(Preset::Kalah, Opponent::Computer(Level::FIRST));
        tab.change_settings(|settings| settings.sound = false);
        tab.send(Msg::Player(PlayerMsg::Add));
        if wins_before_the_read {
            tab.win();
            tab.reload();
        }
        recover(&mut tab);
        if !wins_before_the_read {
            tab.win();
        }

        let mut later = tab.other_tab();
        let mut expected = used.settings().clone();
        expected.sound = false;
        assert_eq!((later.settings(), later.players().len()), (&expected, 2));
        assert_eq!(later.save().players[0].name, "Kofi");
        later.send(Msg::OpenDialog(Dialog::Players));
        assert_eq!(later.stars(Preset::Kalah, Level::FIRST), 3);
        let ama = later.players()[0].id.clone();
        later.send(Msg::Player(PlayerMsg::Choose(ama)));
        assert_eq!(later.stars(Preset::Kalah, Level::FIRST), 0);
    }
}

#[test]
fn an_export_or_a_backup_reads_again_and_is_refused_if_that_fails() {
    let mut tab = used_browser().other_tab();
    tab.reads_fail = true;
    tab.send(Msg::OpenDialog(Dialog::Games));
    for msg in [ListMsg::Export, ListMsg::BackUp] {
        tab.send(Msg::List(msg));
        assert!(matches!(tab.status(), Some(ListStatus::Failed(_))));
        assert!(tab.downloads.is_empty() && !tab.shell.list_view().is_complete);
    }
    tab.reads_fail = false;
    let file = tab.download(ListMsg::Export);
    assert_eq!(mancala_notation::import(&file.text).unwrap().len(), 6);
}

#[test]
fn the_open_game_stays_when_reads_fail_while_another_tab_moves() {
    let mut one = used_browser();
    let mut two = one.other_tab();
    one.play("a");
    two.database.clone_from(&one.database);
    two.post(Msg::StorageChanged);
    two.step();
    two.reads_fail = true;
    two.finish();
    assert_eq!(two.moves(), "F");
    recover(&mut two);
    assert_eq!(two.moves(), "Fa");
}

#[test]
fn what_each_tab_holds_is_written_back_when_storage_is_cleared() {
    let mut knows_all = used_browser();
    let mut knows_one = knows_all.other_tab();
    knows_one.database.clear();
    knows_one.play("a");
    knows_one.send(Msg::StorageChanged);
    assert_eq!(knows_one.notices(), [&Notice::WrittenBack]);
    assert_eq!(knows_one.stored_moves(), ["Fa"]);

    knows_all.hear(&knows_one);
    let later = knows_all.other_tab();
    assert_eq!(later.stored_moves(), ["A", "B", "C", "D", "E", "Fa"]);
    assert_eq!(later.settings().theme, Theme::Dark);
    assert_eq!(later.holder().unwrap().name, "Kofi");
}

#[test]
fn an_open_game_that_vanishes_alone_is_written_back_too() {
    let mut browser = used_browser();
    browser.database.retain(|key, _| !key.starts_with("game/"));
    browser.send(Msg::StorageChanged);
    assert_eq!(browser.notices(), [&Notice::WrittenBack]);
    assert_eq!(browser.stored_moves(), ["F"]);
}

#[test]
fn a_write_that_fails_is_tried_again_with_no_further_move() {
    let mut browser = Browser::open("rules=oware");
    browser.writes_fail = true;
    browser.play("A");
    recover(&mut browser);
    assert_eq!(
        (browser.stored_moves(), browser.notices()),
        (vec!["A".into()], vec![])
    );
}

#[test]
fn nothing_is_claimed_that_has_not_been_written() {
    let backup = Browser::open("rules=kalah&moves=C").back_up();
    let ways: [&dyn Fn(&mut Browser); 3] = [
        &|browser| browser.act(GameAction::Delete, 0),
        &|browser| browser.import("club.ogn", "1. B e *\n1. A a *"),
        &|browser| browser.import("backup.json", &backup),
    ];
    for change in ways {
        let mut browser = used_browser();
        browser.writes_fail = true;
        change(&mut browser);
        assert!(matches!(browser.status(), Some(ListStatus::Failed(_))));
        recover(&mut browser);
        assert!(!matches!(
            browser.status(),
            None | Some(ListStatus::Failed(_))
        ));
        assert_ne!(browser.stored().len(), 6);
    }
}

#[test]
fn a_friends_link_that_is_opened_while_reads_fail_joins_its_game_later() {
    let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
    browser.send(input(Input::Tap(None)));
    browser.catch_up();
    browser.play("a");
    browser.send(Msg::Game(GameMsg::Name(Side::North, "Kofi".into())));
    browser.send(Msg::Sent(Delivery::Shared));
    let mut tab = with_failing_reads(&browser, "rules=oware&moves=FaB&game=g&view=north");
    assert_eq!(tab.moves(), "FaB");
    recover(&mut tab);
    tab.send(Msg::OpenDialog(Dialog::Games));
    assert_eq!(tab.stored_moves(), ["FaB"]);
    assert_eq!(tab.save().given_name(Side::North), "Kofi");
}

#[test]
fn a_worker_that_does_not_load_changes_nothing_and_says_so() {
    let mut browser = used_browser();
    browser.network_fails = true;
    browser.import("club.ogn", "1. B e *");
    let fault = browser.shell.import_view().fault;
    assert!(matches!(fault, Some(ImportFault::Unreadable(_))));
    browser.act(GameAction::Export, 0);
    assert!(matches!(
        browser.status(),
        Some(ListStatus::ExportFailed(_))
    ));
    assert_eq!((browser.stored().len(), browser.downloads.len()), (6, 0));
}

fn size_of(database: &Entries) -> usize {
    let sizes = database.iter().map(|(key, text)| key.len() + text.len());
    sizes.sum()
}

/// Sends a message to a browser that has room for `quota` bytes. As in Chromium, a write
/// gets no credit for what it removes.
fn send_within(quota: usize, browser: &mut Browser, msg: Msg) {
    browser.post(msg);
    loop {
        if let Some(Effect::Write(changes)) = browser.queue.front() {
            let added: usize = changes.values().flatten().map(|text| text.len()).sum();
            browser.writes_fail = added > 0 && size_of(&browser.database) + added > quota;
        }
        if !browser.step() {
            return;
        }
    }
}

#[test]
fn full_storage_is_freed_by_emptying_the_bin_and_then_takes_the_last_move() {
    let mut browser = Browser::open("rules=oware&moves=A");
    browser.import("League.ogn", &"[Variant \"Oware\"] 1. A a *\n".repeat(50));
    let collection = browser.open_collection().unwrap();
    browser.send(Msg::Close);
    let quota = size_of(&browser.database);
    for msg in [
        input(Input::Column(2)),
        Msg::OpenDialog(Dialog::Games),
        Msg::List(ListMsg::DeleteCollection(collection)),
        Msg::List(ListMsg::AskToEmptyBin(true)),
    ] {
        send_within(quota, &mut browser, msg);
        assert!(matches!(browser.status(), Some(ListStatus::Failed(_))));
    }
    send_within(quota, &mut browser, Msg::List(ListMsg::EmptyBin));
    assert_eq!(browser.status(), Some(ListStatus::BinEmptied));
    assert_eq!(browser.stored_moves(), [browser.moves()]);
    assert_eq!(browser.moves().len(), 2);
}
