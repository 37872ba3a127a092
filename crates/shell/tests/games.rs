//! Which game is open, and what is stored.

mod browser;

use browser::*;
use mancala_play::{Input, Sentence};
use mancala_rules::Preset;
use mancala_shell::*;

#[test]
fn a_new_game_is_announced_and_replaces_only_a_blank_one() {
    let mut browser = Browser::open("rules=kalah&moves=A");
    browser.follow("rules=oware");
    browser.output.clear();
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    browser.begin();
    assert_eq!(
        (browser.stored_moves(), browser.fragment()),
        (vec!["A".into(), "".into()], "")
    );
    assert!(
        matches!(&browser.output[..], [Effect::Say(_, sentences)] if matches!(sentences[0], Sentence::Begins(..)))
    );
}

#[test]
fn a_bad_link_stays_in_the_address_and_changes_nothing() {
    let mut browser = Browser::open("rules=oware&moves=A");
    browser.follow("rules=chess");
    assert!(matches!(browser.notices()[..], [Notice::BadLink(_)]));
    assert_eq!(
        (browser.fragment(), &*browser.moves()),
        ("rules=chess", "A")
    );
}

#[test]
fn a_game_that_could_not_be_saved_is_stored_once_after_a_reload() {
    let mut browser = Browser::open("rules=oware&moves=A");
    browser.writes_fail = true;
    browser.play("aB");
    assert_eq!(browser.fragment(), "rules=oware&moves=AaB");
    assert!(matches!(browser.notices()[..], [Notice::CannotSave(_)]));
    browser.writes_fail = false;
    browser.reload();
    browser.finish();
    assert_eq!(
        (browser.stored_moves(), browser.fragment()),
        (vec!["AaB".into()], "")
    );
}

#[test]
fn the_first_releases_profile_opens_and_only_its_last_analysis_is_rewritten() {
    let [before, _] = first_releases_profile();
    let browser = Browser::with_storage("", before.clone(), Entries::new());
    assert_eq!(browser.moves(), "BeE");
    assert!(browser.shell.people().progress().has_learnt(Preset::Kalah));
    assert!(!browser.settings().sound);
    let changed = before
        .iter()
        .filter(|(key, text)| browser.database.get(*key) != Some(text));
    assert_eq!(Vec::from_iter(changed.map(|(key, _)| key)), ["analysis"]);
    let mut stored = browser.stored().into_iter();
    let analysed = stored.find(|save| save.origin.is_study()).unwrap();
    let record = analysed.export_as_on_board().unwrap();
    assert_eq!(mancala_notation::to_text(&record), before["analysis"]);
}

/// The database, and a tab whose last write was cut short.
fn first_releases_profile() -> [Entries; 2] {
    storage_of(include_str!("../../../tests/fixtures/profile-v1.json"))
}

#[test]
fn the_first_releases_unwritten_move_is_stored_once_if_it_was_written_after_all() {
    let [mut database, tab] = first_releases_profile();
    let (_, save) = tab["mancala.unwritten"].split_once('\n').unwrap();
    database.insert(tab["mancala.current"].clone(), save.to_owned());
    let mut browser = Browser::with_storage("", database, tab);
    assert_eq!(browser.moves(), "BeEb");
    browser.send(Msg::OpenDialog(Dialog::Games));
    let mut stored = browser.stored_moves();
    stored.retain(|moves| moves == "BeEb");
    assert_eq!(stored.len(), 1);
}

#[test]
fn the_first_releases_unwritten_move_overwrites_no_other_game() {
    let [_, mut tab] = first_releases_profile();
    let other = Browser::open("rules=kalah&moves=AbD");
    tab.extend(other.tab.clone());
    let browser = Browser::with_storage("", other.database.clone(), tab);
    assert_eq!(browser.moves(), "AbD");
    assert_eq!(browser.stored().len(), 2);
}

#[test]
fn the_first_releases_unwritten_move_is_kept_until_the_database_has_it() {
    let [database, tab] = first_releases_profile();
    let mut browser = Browser::opening("", database, tab);
    browser.writes_fail = true;
    browser.finish();
    assert_eq!(browser.moves(), "BeEb");

    browser.writes_fail = false;
    browser.reload();
    browser.finish();
    assert_eq!(browser.other_tab().moves(), "BeEb");

    browser.play("C");
    browser.reload();
    browser.finish();
    let mut stored = browser.stored_moves();
    stored.retain(|moves| moves.starts_with("BeEb"));
    assert_eq!(stored, ["BeEbC"]);
}

#[test]
fn the_open_game_comes_back_from_a_replay_and_from_the_bin() {
    let mut browser = Browser::open("rules=oware&moves=Aa");
    browser.act(GameAction::Replay, 0);
    assert_eq!(browser.moves(), "");
    browser.act(GameAction::Resume, 0);
    assert_eq!((&*browser.moves(), browser.at), ("Aa", 0));
    browser.act(GameAction::Delete, 0);
    assert_eq!((&*browser.moves(), browser.stored().len()), ("", 0));
    browser.undelete();
    assert_eq!((&*browser.moves(), browser.stored().len()), ("Aa", 1));
}

#[test]
fn a_lesson_counts_once_every_step_has_been_played() {
    let mut browser = Browser::open("/learn/kalah/4");
    browser.play("F");
    for (step, column) in [(1, 4), (2, 3), (3, 1)] {
        assert!(!browser.database.contains_key("done/lesson-kalah"));
        browser.send(Msg::Open(Screen::Lesson(Preset::Kalah.rules(), step)));
        browser.send(input(Input::Column(column)));
    }
    assert!(browser.database.contains_key("done/lesson-kalah"));
}

#[test]
fn the_end_of_a_lesson_shows_the_step_that_was_skipped() {
    let mut browser = Browser::open("");
    for (step, column) in [(1, 4), (3, 1), (4, 5)] {
        browser.send(Msg::Open(Screen::Lesson(Preset::Kalah.rules(), step)));
        browser.send(input(Input::Column(column)));
        browser.catch_up();
    }
    let lesson = browser.shell.lesson_view().unwrap();
    assert_eq!(lesson.played, [true, false, true, true]);
    assert_eq!(lesson.skipped_step, Some(2));
    assert!(lesson.words.contains("skipped step 2"));
}
