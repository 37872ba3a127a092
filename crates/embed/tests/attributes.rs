//! What attributes mean, and what is said of bad ones.

mod page;

use mancala_embed::{EmbedMode, Fault};
use mancala_play::{Input, Name};
use mancala_record::{BoardSet, Player, Speed};
use mancala_rules::Side;
use page::{Page, attributes};

#[test]
fn values_are_read_as_people_type_them() {
    let read = attributes(
        "rules=oware&moves=Aa&mode=%20Replay&ply=END&marks=D,%20c&speed=Fast&set=pebbles&view=north",
    );
    assert_eq!((read.fault, read.mode), (None, EmbedMode::Replay));
    let marks = String::from_iter(read.look.marks.iter().map(|pit| pit.to_string()));
    assert_eq!((marks.as_str(), read.ply), ("Dc", Some(usize::MAX)));
    assert_eq!(
        (read.look.speed, read.look.set, read.look.bottom),
        (Speed::Fast, BoardSet::Pebbles, Some(Side::North))
    );
}

#[test]
fn an_empty_value_is_no_value_except_for_labels() {
    let empty = attributes("mode=&ply=&marks=&speed=&view=&controls=&south-name=&storage-key=");
    assert_eq!(empty, attributes(""));
    let labels = ["", "labels=", "labels=true", "labels=false"];
    assert_eq!(
        labels.map(|parts| attributes(parts).look.has_labels),
        [false, true, true, false]
    );
}

#[test]
fn a_bad_look_is_told_once_and_leaves_the_game_as_it_is() {
    for name in ["view", "controls", "speed", "set", "theme"] {
        let mut page = Page::open("rules=oware");
        page.play("A");
        page.heard();
        for _ in 0..2 {
            page.set(&format!("rules=oware&{name}=odd"));
        }
        assert!(matches!(page.fault(), Fault::Choice { attribute, .. } if attribute == name));
        assert_eq!(
            (page.heard(), page.moves()),
            (vec!["error".into()], "A".into())
        );
        page.set("rules=oware");
        assert_eq!(page.board.fault(), None);
    }
}

#[test]
fn a_ply_a_mark_and_a_solution_are_checked_against_the_game() {
    let fault = |parts| attributes(parts).fault;
    for ply in ["3", "-1", "1.5", "last"] {
        let read = attributes(&format!("rules=oware&moves=Aa&mode=replay&ply={ply}"));
        assert_eq!(read.fault, Some(Fault::Ply(ply.into(), 2)));
    }
    assert!(matches!(fault("marks=AG"), Some(Fault::Mark(name, _)) if name == "G".into()));
    assert_eq!(fault("rules=togyzkumalak&marks=AG"), None);
    assert!(matches!(
        fault("rules=oware&mode=puzzle&solution=AB"),
        Some(Fault::Solution(_))
    ));
    assert_eq!(
        fault("rules=oware&end=agreed&mode=puzzle"),
        Some(Fault::NothingToSolve)
    );
}

#[test]
fn names_view_labels_and_marks_reach_the_table_without_touching_the_game() {
    let mut page = Page::open("rules=oware");
    page.play("A");
    let long = "x".repeat(500);
    page.set(&format!(
        "rules=oware&south-name=<b>&north-name={long}&view=north&labels=&marks=b"
    ));
    let view = page.board.view().table;
    let names = ["<b>", &long[..Player::MAX_NAME_CHARS]].map(|name| Name::Given(name.into()));
    assert_eq!((view.names, view.bottom), (names, Side::North));
    assert!(view.lettered);
    assert_eq!(Input::Tap(view.marked.first().copied()), page.tap_of('b'));
    assert_eq!(page.moves(), "A");
}

#[test]
fn speed_sets_how_long_a_move_takes() {
    let millis = ["slow", "normal", "fast", "instant"].map(|speed| {
        let mut page = Page::open(&format!("rules=oware&speed={speed}"));
        page.play("A");
        page.env.now
    });
    assert!(millis.is_sorted_by(|a, b| a > b), "{millis:?}");
}
