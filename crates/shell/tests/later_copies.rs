//! Which files are taken for another copy of a collection.

mod browser;

use std::ops::Range;

use browser::*;
use mancala_shell::*;

fn file(games: Range<usize>) -> String {
    let game = |n| format!("[Variant \"Oware\"]\n[South \"P{n}\"]\n\n1. A a *\n\n");
    games.map(game).collect()
}

/// The name and size of each collection, in the order of the names.
fn collections(browser: &Browser) -> Vec<String> {
    let library = browser.shell.library();
    let ids = Vec::from_iter(library.games().filter_map(|game| game.collection()));
    let mut rows = Vec::new();
    for id in &ids {
        let size = ids.iter().filter(|other| *other == id).count();
        rows.push(format!("{} {size}", library.collection_name(id).unwrap()));
    }
    rows.sort();
    rows.dedup();
    rows
}

fn after_importing(files: &[(&str, Range<usize>)]) -> Vec<String> {
    let mut browser = Browser::open("");
    for (name, games) in files {
        browser.import(&format!("{name}.ogn"), &file(games.clone()));
    }
    collections(&browser)
}

#[test]
fn a_file_that_has_grown_or_shrunk_is_the_same_collection() {
    assert_eq!(after_importing(&[("A", 1..6), ("B", 0..6)]), ["A 6"]);
    assert_eq!(after_importing(&[("A", 1..6), ("B", 2..4)]), ["A 5"]);
    assert_eq!(after_importing(&[("A", 1..3), ("B", 1..10)]), ["A 9"]);
    assert_eq!(after_importing(&[("A", 8..10), ("A (1)", 1..10)]), ["A 9"]);
}

#[test]
fn a_league_is_not_put_into_the_collection_of_its_final() {
    let files = [("Final", 7..8), ("League", 1..10), ("Later", 1..11)];
    assert_eq!(after_importing(&files), ["Final 1", "League 10"]);
}

#[test]
fn a_file_of_several_collections_is_not_put_into_one_of_them() {
    let files = [("A", 1..4), ("B", 4..10), ("Season", 1..11)];
    assert_eq!(after_importing(&files), ["A 3", "B 6", "Season 10"]);
}

#[test]
fn two_devices_with_different_copies_come_to_one_collection() {
    let [mut one, mut other] = [Browser::open(""), Browser::open("")];
    one.import("Club.ogn", &file(1..6));
    other.import("Club.ogn", &file(1..7));
    one.restore(&other.back_up());
    assert_eq!(collections(&one), ["Club 6"]);
}

#[test]
fn a_later_copy_is_recognised_once_storage_can_be_read() {
    let mut browser = Browser::open("");
    browser.import("Club.ogn", &file(1..6));
    browser.begin_reload();
    browser.reads_fail = true;
    browser.finish();
    browser.import("Club.ogn", &file(1..7));
    browser.reads_fail = false;
    browser.wait(60_000.0);
    browser.send(Msg::OpenDialog(Dialog::Games));
    assert_eq!(collections(&browser), ["Club 6"]);
}

#[test]
fn a_file_of_several_collections_goes_on_where_a_reload_stopped_it() {
    let mut browser = Browser::open("");
    browser.import("A.ogn", &file(0..450));
    browser.import("B.ogn", &file(450..900));
    let entries_before = browser.database.len();
    browser.choose_file("Both.ogn", file(0..900));
    while browser.database.len() < entries_before + 100 {
        assert!(browser.step());
    }
    browser.reload();
    browser.import("Both.ogn", &file(0..900));
    let library = browser.shell.library();
    assert_eq!(library.games().count(), 2 * 900);
}
