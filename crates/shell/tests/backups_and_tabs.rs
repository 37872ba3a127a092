//! Backups, and tabs that share one database.

mod browser;

use browser::*;
use mancala_play::Input;
use mancala_record::{Link, Save, Theme};
use mancala_rules::Preset;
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

#[test]
fn a_restore_applies_its_settings_at_once_and_says_what_it_brought() {
    let mut browser = Browser::open("");
    browser.begin();
    let expected = Restored {
        new_games: 1,
        lessons: 1,
        settings: true,
        ..Restored::default()
    };
    assert_eq!(browser.restore(BACKUP_V1), expected);
    assert_eq!(browser.shell.text().language().tag(), "fr");
    assert!(browser.shell.people().progress().has_learnt(Preset::Kalah));
    assert_eq!(browser.restore(BACKUP_V1), Restored::default());
    browser.change_settings(|settings| settings.sound = true);
    assert_eq!(browser.other_tab().settings().theme, Theme::Dark);
}

#[test]
fn a_restore_adds_what_is_new_and_loses_no_move() {
    let stored = [
        entry("game/1", "ahead", "AaB"),
        entry("game/2", "behind", "A"),
        entry("game/3", "forked", "Ca"),
        ("game/7".to_owned(), "damaged".to_owned()),
    ];
    let backup = backup_of(&[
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
    let restored = browser.restore(&backup);
    assert_eq!(
        (
            restored.new_games,
            restored.updated_games,
            restored.forked_games
        ),
        (4, 1, 1)
    );
    assert_eq!(browser.restore(&backup), Restored::default());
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
    here.send(Msg::Game(GameMsg::Name(
        mancala_rules::Side::North,
        "Line\u{2028}break".into(),
    )));
    let plain = here.back_up();
    let mut there = here.other_tab();
    for (browser, comment) in [(&mut here, "good"), (&mut there, "bad")] {
        browser.send(Msg::Open(Screen::Analysis));
        browser.comment(comment);
    }
    assert_eq!(here.restore(&plain), Restored::default());
    assert_eq!(here.restore(&there.back_up()).forked_games, 1);

    let mut fresh = Browser::open("");
    fresh.restore(&plain);
    assert_eq!(fresh.stored()[0].players[1].name, "Line\u{2028}break");
    let restored = fresh.restore(&here.back_up());
    assert_eq!((restored.new_games, restored.updated_games), (1, 1));
}

#[test]
fn restoring_a_later_copy_of_the_open_game_shows_it() {
    let mut here = Browser::open("rules=oware&moves=A");
    let mut there = here.other_tab();
    there.play("aB");
    here.restore(&there.back_up());
    here.send(Msg::Close);
    here.play("b");
    assert_eq!(here.stored_moves(), ["AaBb"]);
}

#[test]
fn the_last_analysis_of_an_old_backup_becomes_one_entry() {
    let backup = backup_of(&[("analysis".into(), "1. B { kept } *".into())]);
    let mut browser = Browser::open("");
    assert_eq!([(); 2].map(|()| browser.restore(&backup).new_games), [1, 0]);
    browser.act(GameAction::Analyse, 0);
    assert!(browser.record().contains("1. B { kept }"));
}

#[test]
fn settings_from_two_tabs_both_hold() {
    let mut one = Browser::open("rules=oware");
    let mut two = one.other_tab();
    one.change_settings(|settings| settings.theme = Theme::Dark);
    two.hear(&one);
    two.change_settings(|settings| settings.sound = false);
    one.hear(&two);
    assert_eq!(
        (one.settings().theme, one.settings().sound),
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
    two.undelete();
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
    let mut browser = Browser::with_storage("", games.collect(), Entries::new());
    assert_eq!(browser.shell.library().games().count(), 0);
    browser.post(Msg::OpenDialog(Dialog::Games));
    browser.steps(3);
    let ids = Vec::from_iter(browser.listed().into_iter().map(|save| save.id));
    assert_eq!(
        (ids.len(), &*ids[0], browser.shell.list_view().is_complete),
        (40, "3499", false)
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

#[test]
fn edits_to_one_game_and_its_collection_on_two_devices_all_survive() {
    let mut here = Browser::open("");
    here.import("club.ogn", "1. B e *\n1. A a *");
    let mut there = Browser::open("");
    there.restore(&here.back_up());
    here.send(Msg::List(ListMsg::Rename("Our club".into())));
    here.act(GameAction::Analyse, 0);
    here.set_tag("South", "Ama");
    here.set_tag("Date", "2024.05.06");
    there.act(GameAction::Analyse, 0);
    there.comment("well played");

    let (ours, theirs) = (here.back_up(), there.back_up());
    assert_eq!(here.restore(&theirs).updated_games, 1);
    let restored = there.restore(&ours);
    assert_eq!((restored.updated_games, restored.renamed), (1, 1));
    assert_eq!(here.listed(), there.listed());
    for mut browser in [here, there] {
        let file = browser.download(ListMsg::Export).text;
        for edit in ["Ama", "2024.05.06", "well played"] {
            assert!(file.contains(edit), "{file}");
        }
        let rows = browser.shell.list_view().rows;
        assert!(
            matches!(&rows[..], [Row::Collection { name, games: 2, .. }] if name == "Our club")
        );
    }
}

#[test]
fn an_older_backup_does_not_bring_back_a_deleted_variation() {
    let mut browser = Browser::open("rules=oware&moves=Be");
    browser.send(Msg::Open(Screen::Analysis));
    browser.send(input(Input::Undo));
    browser.play("a");
    let backup = browser.back_up();
    browser.send(Msg::Analysis(mancala_study::AnalysisMsg::Remove));
    let before = browser.stored();
    assert_eq!(browser.restore(&backup), Restored::default());
    assert_eq!(browser.stored(), before);
}

#[test]
fn a_restore_on_a_new_device_puts_the_game_in_progress_on_the_table() {
    let mut old = Browser::open("rules=oware&moves=Aa&north=2");
    old.import("club.ogn", "1. B e *\n1. A a *");
    let mut new = Browser::open("");
    new.restore(&old.back_up());
    new.send(Msg::Close);
    assert_eq!([new.moves(), new.other_tab().moves()], ["Aa"; 2]);
}

#[test]
fn a_restore_that_is_cut_short_is_marked_until_it_is_done_again() {
    let games = (0..1000).map(|n| entry(&format!("game/{n}-0"), &n.to_string(), "A"));
    let backup = backup_of(&Vec::from_iter(games));
    let mut browser = Browser::open("/settings");
    browser.choose_backup(&backup);
    while browser.stored().is_empty() {
        browser.step();
    }
    let mut later = browser.other_tab();
    later.send(Msg::OpenDialog(Dialog::Games));
    assert!(later.stored().len() < 1000 && later.shell.list_view().has_unfinished_restore);
    later.restore(&backup);
    assert!(later.stored().len() == 1000 && !later.shell.list_view().has_unfinished_restore);
}

#[test]
fn a_tab_that_slept_does_not_store_a_game_that_was_deleted_for_good() {
    let mut asleep = Browser::open("rules=oware&moves=Aa");
    let mut other = asleep.other_tab();
    other.act(GameAction::Delete, 0);
    other.empty_bin();
    asleep.hear(&other);
    assert_eq!((asleep.notices(), asleep.stored_moves()), (vec![], vec![]));
}

#[test]
fn a_win_counts_once_when_two_devices_have_commented_on_it() {
    let mut here = Browser::open("");
    let kofi = here.add_player("Kofi");
    here.add_player("Ama");
    here.fill_form([FormMsg::Preset(Preset::Oware), FormMsg::Rival(kofi.clone())]);
    here.begin();
    here.play("AaB");
    here.win();
    let mut there = Browser::open("");
    there.restore(&here.back_up());
    for (browser, comment) in [(&mut here, "Here"), (&mut there, "There")] {
        browser.act(GameAction::Analyse, 0);
        browser.comment(comment);
    }
    assert_eq!(here.restore(&there.back_up()).forked_games, 1);
    assert_eq!(here.shell.people().results().against_players[&kofi].won, 1);
}

#[test]
fn a_restore_puts_its_game_in_the_place_of_one_that_has_not_begun() {
    let backup = Browser::open("rules=oware&moves=Be").back_up();
    let mut browser = Browser::open("rules=kalah");
    browser.restore(&backup);
    assert_eq!(browser.moves(), "Be");
}

#[test]
fn an_export_waits_for_a_backup_and_a_second_tap_makes_no_second_file() {
    let mut browser = Browser::open("rules=oware&moves=Be");
    browser.send(Msg::OpenDialog(Dialog::Games));
    for msg in [ListMsg::BackUp, ListMsg::BackUp, ListMsg::Export] {
        browser.post(Msg::List(msg));
    }
    browser.finish();
    let names = browser.downloads.iter().map(|file| file.name.as_str());
    let endings = names.filter_map(|name| name.rsplit('.').next());
    assert_eq!(Vec::from_iter(endings), ["json", "ogn"]);
}

#[test]
fn large_games_are_read_a_megabyte_at_a_time() {
    let padding = " ".repeat(100_000);
    let games = (1000..1100).map(|n| {
        let (key, text) = entry(&format!("game/{n}-0"), &n.to_string(), "A");
        (key, text + &padding)
    });
    let mut browser = Browser::with_storage("", games.collect(), Entries::new());
    browser.post(Msg::OpenDialog(Dialog::Games));
    browser.steps(4);
    assert_eq!(browser.listed().len(), 40 + 9);
}

#[test]
fn a_restore_of_finished_games_leaves_a_new_one_on_the_table() {
    let backup = Browser::open("rules=oware&moves=Be&end=south-resigned").back_up();
    let mut browser = Browser::open("rules=kalah");
    assert_eq!(browser.restore(&backup).new_games, 1);
    assert_eq!(browser.save().game.rules().preset(), Preset::Kalah);
}
