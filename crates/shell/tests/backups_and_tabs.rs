//! Backups, and tabs that share one database.

mod browser;

use browser::{Browser, answer, input};
use mancala_games::Preset;
use mancala_play::Input;
use mancala_record::{Backup, Link, Save, Settings, Theme};
use mancala_shell::*;

const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn entry(key: &str, id: &str, moves: &str) -> (String, String) {
    let link = Link::parse(&format!("rules=oware&moves={moves}")).unwrap();
    (
        key.to_owned(),
        Save::from_link(id.to_owned(), link).to_json(),
    )
}

fn sorted_moves(browser: &Browser) -> Vec<String> {
    let mut moves = browser.stored_moves();
    moves.sort();
    moves
}

fn change(browser: &mut Browser, change: fn(&mut Settings)) {
    let mut settings = browser.shell.settings.clone();
    change(&mut settings);
    browser.send(Msg::Settings(settings));
}

#[test]
fn a_restore_applies_its_settings_at_once_and_says_what_it_brought() {
    let mut browser = Browser::open("");
    browser.send(Msg::Begin);
    let expected = Restored {
        new_games: 1,
        lessons: 1,
        settings: true,
        ..Restored::default()
    };
    assert_eq!(browser.restore(BACKUP_V1), expected);
    assert_eq!(browser.shell.text.language().tag(), "fr");
    assert!(browser.shell.progress().has_learnt(Preset::Kalah));
    assert_eq!(browser.restore(BACKUP_V1), Restored::default());
    change(&mut browser, |settings| settings.sound = true);
    assert_eq!(browser.other_tab().shell.settings.theme, Theme::Dark);
}

#[test]
fn a_restore_adds_what_is_new_and_loses_no_move() {
    let stored = [
        entry("game/1", "ahead", "AaB"),
        entry("game/2", "behind", "A"),
        entry("game/3", "forked", "Ca"),
        ("game/7".to_owned(), "damaged".to_owned()),
    ];
    let backup = Backup::new(vec![
        entry("game/4", "ahead", "Aa"),
        entry("game/5", "behind", "Ab"),
        entry("game/6", "forked", "Cc"),
        entry("game/7", "mended", "F"),
        entry("game/8", "one key", "D"),
        entry("game/8", "twice", "E"),
        entry("game/9", "staged", "BeE"),
        entry("game/10", "staged", "B"),
        ("game/11".to_owned(), "{oops".to_owned()),
    ]);
    let mut browser = Browser::with_storage("", stored.into(), Entries::new());
    let restored = browser.restore(&backup.to_json());
    assert_eq!(
        (
            restored.new_games,
            restored.later_games,
            restored.forked_games
        ),
        (4, 1, 1)
    );
    assert_eq!(browser.restore(&backup.to_json()), Restored::default());
    assert_eq!(
        (
            restored.unreadable_games,
            &*browser.database.remove("game/11").unwrap()
        ),
        (1, "{oops")
    );
    assert_eq!(browser.database.remove("game/7").unwrap(), "damaged");
    assert_eq!(
        sorted_moves(&browser),
        ["AaB", "Ab", "BeE", "Ca", "Cc", "D", "E", "F"]
    );
}

#[test]
fn a_restore_keeps_the_copy_with_more_notes_and_both_if_they_differ() {
    let mut here = Browser::open("rules=oware&moves=A&south-name=Line%E2%80%A8break");
    here.send(Msg::Name(
        mancala_games::Side::North,
        "Line\u{2028}break".into(),
    ));
    let plain = here.download(ListMsg::BackUp).text;
    let mut there = here.other_tab();
    for (browser, comment) in [(&mut here, "good"), (&mut there, "bad")] {
        browser.send(Msg::Open(Screen::Analysis));
        browser.comment(comment);
    }
    assert_eq!(here.restore(&plain), Restored::default());
    assert_eq!(
        here.restore(&there.download(ListMsg::BackUp).text)
            .forked_games,
        1
    );

    let mut fresh = Browser::open("");
    fresh.restore(&plain);
    assert_eq!(fresh.stored()[0].players[1].name, "Line\u{2028}break");
    let restored = fresh.restore(&here.download(ListMsg::BackUp).text);
    assert_eq!((restored.new_games, restored.later_games), (1, 1));
}

#[test]
fn restoring_a_later_copy_of_the_open_game_shows_it() {
    let mut here = Browser::open("rules=oware&moves=A");
    let mut there = here.other_tab();
    there.play("aB");
    here.restore(&there.download(ListMsg::BackUp).text);
    here.send(Msg::Close);
    here.play("b");
    assert_eq!(here.stored_moves(), ["AaBb"]);
}

#[test]
fn the_last_analysis_of_an_old_backup_becomes_one_entry() {
    let backup = Backup::new(vec![("analysis".into(), "1. B { kept } *".into())]).to_json();
    let mut browser = Browser::open("");
    assert_eq!([(); 2].map(|()| browser.restore(&backup).new_games), [1, 0]);
    browser.act(GameAction::Analyse, 0);
    assert!(browser.record().contains("1. B { kept }"));
}

#[test]
fn settings_from_two_tabs_both_hold() {
    let mut one = Browser::open("rules=oware");
    let mut two = one.other_tab();
    change(&mut one, |settings| settings.theme = Theme::Dark);
    two.hear(&one);
    change(&mut two, |settings| settings.sound = false);
    one.hear(&two);
    assert_eq!(
        (one.shell.settings.theme, one.shell.settings.sound),
        (Theme::Dark, false)
    );
}

#[test]
fn a_tab_follows_the_moves_notes_and_deletions_of_another() {
    let mut one = Browser::open("rules=oware&moves=A");
    let mut two = one.other_tab();
    one.play("a");
    two.hear(&one);
    two.play("B");
    two.send(Msg::Open(Screen::Analysis));
    one.hear(&two);
    one.send(Msg::Open(Screen::Analysis));
    one.comment("from one");
    two.hear(&one);
    assert!(two.record().ends_with("1. A a 2. B { from one } *\n"));
    assert_eq!(two.stored_moves(), ["AaB"]);
    two.back();
    one.act(GameAction::Delete, 0);
    two.hear(&one);
    assert_eq!((&*two.moves(), two.stored().len()), ("", 0));
    two.send(Msg::List(ListMsg::Undelete));
    assert_eq!(two.moves(), "AaB");
}

#[test]
fn the_computer_answers_only_in_the_tab_that_was_played_in() {
    let mut one = Browser::open("rules=oware&north=3");
    let mut two = one.other_tab();
    one.play("A");
    two.hear(&one);
    assert_eq!((&*two.moves(), two.shell.query()), ("A", None));
    two.send(input(Input::Tap(None)));
    two.send(answer(two.shell.query().unwrap()));
    assert_eq!(two.stored_moves(), ["Aa"]);
}

#[test]
fn tabs_that_were_out_of_touch_keep_a_game_once_and_a_fork_twice() {
    for (stale_input, expected) in [
        (Input::Flip, &["AaB"][..]),
        (Input::Column(2), &["AaB", "Ac"]),
    ] {
        let mut one = Browser::open("rules=oware&moves=A");
        let mut stale = one.other_tab();
        one.play("aB");
        stale.database.clone_from(&one.database);
        stale.send(input(stale_input));
        stale.send(Msg::OpenDialog(Dialog::Games));
        assert_eq!(sorted_moves(&stale), expected);
        let games = stale.stored();
        assert!(games.windows(2).all(|pair| pair[0].id != pair[1].id));
        let open = [stale.moves(), stale.other_tab().moves()];
        assert_eq!(open, [expected[expected.len() - 1]; 2]);
    }
}

#[test]
fn a_long_list_shows_its_latest_games_before_the_rest_are_read() {
    let games = (1000..3500).map(|n| entry(&format!("game/{n}-0"), &n.to_string(), "A"));
    let mut browser = Browser::with_storage("rules=kalah", games.collect(), Entries::new());
    assert_eq!(browser.shell.library.games().count(), 1);
    browser
        .database
        .retain(|key, _| key.len() == "game/1000-0".len());
    browser.post(Msg::OpenDialog(Dialog::Games));
    browser.steps(2);
    let ids = Vec::from_iter(browser.listed().into_iter().map(|save| save.id));
    assert_eq!(
        (ids.len(), &*ids[0], browser.shell.library.is_complete()),
        (200, "3499", false)
    );
    // Another tab saves a game anew between two batches.
    let moved = browser.database.remove("game/1200-0").unwrap();
    browser.database.insert("game/3600-0".into(), moved);
    browser.finish();
    assert_eq!(
        (browser.listed().len(), &*browser.listed()[0].id),
        (2500, "1200")
    );
}
