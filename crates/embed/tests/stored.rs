//! `storage-key`.

mod page;

use std::collections::BTreeMap;

use mancala_embed::{Fault, Storage};
use mancala_play::Input;
use mancala_record::DataError;
use page::{Items, Page};

const LOBBY: &str = "rules=oware&moves=Aa&storage-key=lobby";
const FIXTURES: [&str; 2] = [
    include_str!("../../../tests/fixtures/element-v1.json"),
    include_str!("../../../tests/fixtures/element-v2.json"),
];

fn items_of(fixture: &str) -> Items {
    let mut areas: BTreeMap<String, _> = serde_json::from_str(fixture).unwrap();
    let items = Items::default();
    items.entries.replace(areas.remove("localStorage").unwrap());
    items
}

#[test]
fn every_version_opens_whole_and_is_written_as_the_latest() {
    for fixture in FIXTURES {
        let items = items_of(fixture);
        let mut page = Page::storing(LOBBY, &items);
        assert_eq!((page.moves(), page.board.fault()), ("AaBb".into(), None));
        page.input(Input::Redo);
        assert_eq!(page.moves(), "AaBbC");
        page.input(Input::Undo);
        assert_eq!(items.entries, items_of(FIXTURES[1]).entries);
    }
}

#[test]
fn a_stored_game_outlasts_a_bad_attribute_and_a_puzzle() {
    let items = Items::default();
    for (parts, letter, moves) in [
        ("rules=oware", "A", "A"),
        ("rules=owari", "B", "B"),
        ("rules=oware&mode=puzzle&solution=C", "C", "C"),
        ("rules=oware", "a", "Aa"),
    ] {
        let mut page = Page::storing(&format!("{parts}&storage-key=k"), &items);
        assert!(page.board.play(letter, page.env));
        assert_eq!(page.moves(), moves);
    }
}

#[test]
fn a_page_that_writes_the_moves_back_resumes_its_game() {
    let items = Items::default();
    let mut page = Page::storing("rules=oware&storage-key=k", &items);
    page.play("A");
    page.set("rules=oware&storage-key=k&moves=A");
    page.play("a");
    let reloaded = Page::storing("rules=oware&storage-key=k&moves=A", &items);
    assert_eq!(reloaded.moves(), "Aa");
}

#[test]
fn what_cannot_be_read_is_set_aside_with_its_cause() {
    let entry = |rest| format!(r#"{{"version":2,"id":"rules=oware&moves=Aa",{rest}}}"#);
    for text in [
        "{oops".into(),
        "{}".into(),
        r#"{"version":3}"#.into(),
        entry(r#""moves":"AA""#),
        entry(r#""moves":"Aa","undone":3"#),
        entry(r#""moves":"Aa","end":"soon""#),
    ] {
        let items = Items::default();
        items.set("mancala-game:lobby", Some(&text)).unwrap();
        let mut page = Page::storing(LOBBY, &items);
        let is_newer = page.fault() == Fault::Unreadable(DataError::Newer(3));
        assert!(matches!(page.fault(), Fault::Unreadable(_)));
        assert_eq!(is_newer, text.contains("\"version\":3"));
        page.play("B");
        assert_eq!(items.get("mancala-game-unreadable:lobby"), Ok(Some(text)));
        assert_eq!(Page::storing(LOBBY, &items).moves(), "AaB");
    }
}

#[test]
fn full_storage_is_told_once_and_play_goes_on() {
    let items = Items::default();
    items.is_full.set(true);
    let mut page = Page::storing(LOBBY, &items);
    page.play("B");
    assert_eq!(page.fault(), Fault::CannotSave);
    page.play("b");
    let errors = page.heard().into_iter().filter(|event| event == "error");
    assert_eq!((errors.count(), page.moves()), (1, "AaBb".into()));
}

#[test]
fn a_board_that_another_tab_has_overtaken_catches_up_and_overwrites_nothing() {
    let items = Items::default();
    let [mut first, mut second] = [(); 2].map(|()| Page::storing(LOBBY, &items));
    first.play("Bb");
    second.input(second.tap_of('C'));
    assert_eq!(second.moves(), "AaBb");
    second.settle();
    second.play("Cc");
    assert!(first.board.play("D", first.env));
    assert_eq!(Page::storing(LOBBY, &items).moves(), "AaBbCcD");
}
