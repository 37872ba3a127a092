//! A whole profile with saves of version 2: two players, a collection, a game by link, a deleted game,
//! and a move that the database has not confirmed.

mod browser;

use browser::*;
use mancala_protocol::Level;
use mancala_record::Terms;
use mancala_rules::{Move, Preset};
use mancala_shell::*;

const PROFILE: &str = include_str!("../../../tests/fixtures/profile-v2.json");

fn open() -> Browser {
    let [database, tab] = storage_of(PROFILE);
    Browser::with_storage("", database, tab)
}

#[test]
fn its_games_open_whole() {
    let mut browser = open();
    assert_eq!((&*browser.moves(), browser.notices()), ("Aa", vec![]));
    browser.send(Msg::OpenDialog(Dialog::Games));
    browser.undelete();
    let stored = browser.stored();
    let moves = Vec::from_iter(stored.iter().map(|save| Move::text(save.game.moves())));
    assert_eq!(moves, ["", "Aa", "Bb", "Cc", "F", "Aa"]);
    let library = browser.shell.library();
    let collections = library.games().filter_map(|game| game.collection());
    let names = collections.map(|id| library.collection_name(id).unwrap());
    assert_eq!(Vec::from_iter(names), ["club"; 3]);
    assert!(stored[4].by_link.is_some());
    assert!(
        mancala_notation::to_text(&stored[5].export_as_on_board().unwrap()).contains("Why not?")
    );
}

#[test]
fn its_players_keep_what_is_theirs() {
    let mut browser = open();
    let players = browser.players();
    assert_eq!([&players[0].name, &players[1].name], ["Red", "Blue"]);
    assert_eq!(browser.holder(), Some(&players[1]));
    assert_eq!(browser.stars(Preset::Kalah, Level::FIRST), 0);

    browser.send(Msg::Player(PlayerMsg::Choose(players[0].id.clone())));
    browser.send(Msg::Open(Screen::Puzzles(None)));
    let progress = browser.shell.people().progress();
    assert_eq!(browser.stars(Preset::Kalah, Level::FIRST), 3);
    let Download::Ready(set) = browser.shell.puzzles_view().set else {
        panic!("the puzzles have not come")
    };
    let solved = set
        .all()
        .iter()
        .filter(|puzzle| progress.has_solved(puzzle));
    assert_eq!((solved.count(), progress.has_solved_day(20148)), (1, true));
}

#[test]
fn a_later_copy_of_its_file_adds_only_the_new_game() {
    let mut browser = open();
    let mut file = String::new();
    for save in browser
        .stored()
        .iter()
        .filter(|save| save.membership.is_some())
    {
        file += &mancala_notation::to_text(&save.export_as_listed().unwrap());
    }
    browser.import("club.ogn", &format!("{file}\n1. D d *"));
    assert_eq!(browser.status(), Some(ListStatus::Imported(1)));
    assert_eq!(browser.listed().len(), 3);
}

/// The second release's backup, which has a series that it did not name and edits that it did not date.
const OLD_BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1-of-v2.json");

fn entries_of_old_backup() -> Entries {
    let backup: serde_json::Value = serde_json::from_str(OLD_BACKUP).unwrap();
    let entries: Vec<(String, String)> = serde_json::from_value(backup["entries"].clone()).unwrap();
    Entries::from_iter(entries)
}

#[test]
fn a_new_match_is_not_taken_for_an_old_series() {
    let mut browser = Browser::with_storage("", entries_of_old_backup(), Entries::new());
    let best_of_three = Terms {
        best_of: Some(3),
        ..Terms::default()
    };
    browser.fill_form([
        FormMsg::Preset(Preset::Kalah),
        FormMsg::Opponent(Opponent::Friend),
        FormMsg::Terms(best_of_three),
    ]);
    browser.begin();
    for games_before in [1, 0, 1, 0] {
        browser.play("A");
        browser.win();
        browser.rematch();
        assert_eq!(browser.save().tally.games(), games_before);
    }
}

#[test]
fn an_old_backup_keeps_undated_names_here_and_takes_them_in_turn() {
    for name in ["Amara", "Abena", "Akua", "Adwoa", "Yaa", "Afia"] {
        let mut database = entries_of_old_backup();
        for (key, text) in &mut database {
            if key.starts_with("player/") {
                *text = text.replace("\"Ama\"", &format!("\"{name}\""));
            } else if key.starts_with("collection/") {
                *text = name.to_owned();
            }
        }
        let mut renamed = Browser::with_storage("", database, Entries::new());
        renamed.restore(OLD_BACKUP);
        let mut other = Browser::with_storage("", entries_of_old_backup(), Entries::new());
        other.restore(&renamed.back_up());
        for browser in [renamed, other] {
            assert_eq!(browser.players()[0].name, name);
            assert_eq!(browser.collection_name("f8d1053be157727d").unwrap(), name);
        }
    }
}

#[test]
fn a_restore_finishes_an_import_that_was_cut_short() {
    let is_unfinished = |browser: &Browser| {
        let library = browser.shell.library();
        library.is_collection_unfinished("72ef2feadb0ac91b")
    };
    let mut short = Browser::with_storage("", entries_of_old_backup(), Entries::new());
    let mut whole = Browser::with_storage("", entries_of_old_backup(), Entries::new());
    whole.import(
        "league.ogn",
        include_str!("../../../tests/fixtures/league.ogn"),
    );
    assert!(is_unfinished(&short));
    short.restore(&whole.back_up());
    assert!(!is_unfinished(&short));
}
