//! Links as people write and send them.

use mancala_record::{Link, Seat};

#[test]
fn links_round_trip() {
    for fragment in [
        "rules=bantumi",
        "rules=bantumi,seeds=4,chain=optional&moves=Fs&north=8",
        "rules=awele&position=1-0-0-0-0-2-0-0-0-0-0-1-21-23-S&moves=A&end=agreed&south=1",
    ] {
        assert_eq!(Link::parse(fragment).unwrap().to_string(), fragment);
    }
}

#[test]
fn escapes_case_and_foreign_parts_do_not_matter() {
    let link = Link::parse("#Rules=Kalah%2Cseeds%3D3&&moves=A%20a&utm_source=chat&north=HUMAN");
    assert_eq!(link.unwrap().to_string(), "rules=kalah,seeds=3&moves=Aa");
}

#[test]
fn seats_are_human_once_a_game_is_named() {
    let seats = |fragment| Link::parse(fragment).unwrap().seats;
    assert_eq!(seats("moves=A"), [Seat::Human; 2]);
    assert_eq!(seats("south=human"), [Seat::Human, Seat::usual_computer()]);
    assert_eq!(seats("south=4")[1], Seat::Human);
}

#[test]
fn a_bad_link_names_the_part_and_the_cause() {
    let endless = format!("moves={}", "A".repeat(10_001));
    for (fragment, cause) in [
        ("rules=go", "rules: unknown game \"go\""),
        ("position=1-2", "position: a position is 12 pits"),
        (
            "rules=oware&moves=AaA",
            "moves: move 3, A, is illegal: pit A is empty",
        ),
        ("moves=%FF", "moves: move 1"),
        ("end=bored", "end: \"bored\""),
        (
            "position=0-0-0-0-0-0-1-1-1-1-1-1-0-0-S&end=agreed",
            "already ended",
        ),
        ("north=9", "north: \"9\" is not human or a level"),
        (&endless, "at most 10000 moves"),
    ] {
        let message = Link::parse(fragment).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
