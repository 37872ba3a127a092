//! Bao as its players write it.

mod reading;

use mancala_notation::{import, to_text};
use mancala_record::NodeId;
use reading::{moves, read};

const SAMPLE: &str = include_str!("../../../tests/fixtures/bao-as-players-write.txt");

#[test]
fn a_transcript_has_its_moves_its_heading_and_its_remarks() {
    let records = import(SAMPLE).unwrap();
    let record = &records[0];
    assert_eq!(
        moves(record),
        "A6La5RA3Ra5LA8Rra8RA2La5RA6Ra8LA3Ra7RsA3Ra8RA7Ra7LA3Ra4RA6Ra4LA6Ra2LsA5La3Lr\
         A3Ra4RA6Ra6RA5Ra1LA5Ra5RA5Ra5LA1La1LA5Ra3LA5Ra3RA5Ra6RA2La2LA2Rb2LB1Lb7RA1La1R"
    );
    let tags = ["Event", "South", "North", "Date"].map(|name| record.tag(name).unwrap());
    assert_eq!(tags, ["Club evening", "Asha", "Juma", "03-05-26"]);
    let text = to_text(record);
    for part in [
        "[Result \"0-1\"]",
        "1. A6L* a5R",
        "3. A8R> a8R",
        "{ (a long think here) }",
        "{ The house is worth keeping; 5L was the other idea. }",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(to_text(&import(&text).unwrap()[0]), text);
}

#[test]
fn slips_of_case_and_punctuation_do_not_matter() {
    let wanted = read(SAMPLE);
    for text in [
        SAMPLE.to_lowercase(),
        SAMPLE.to_uppercase(),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace(";\n", "\n"),
        SAMPLE.replace(' ', "  "),
        SAMPLE.replace('>', ">*"),
        format!("\u{feff}From the club's book\n\n{SAMPLE}\n; North was lucky.\n"),
    ] {
        assert_eq!(read(&text), wanted, "{text}");
    }
    assert_eq!(read("1. 6L* 5R 2. 3R 5L"), "A6La5RA3Ra5L");
}

#[test]
fn a_move_that_ends_in_the_house_stops_there_unless_it_has_the_sign() {
    let start = "1: 6L* 5R;\n2: 3R 5L;\n3: 8";
    assert_eq!(read(start), "A6La5RA3Ra5LA8Rs");
    assert_eq!(read(&format!("{start}>")), "A6La5RA3Ra5LA8Rr");

    let stopped = import(&format!("{start} 7R;")).unwrap();
    let text = to_text(&stopped[0]);
    assert!(text.contains("3. A8R a7R"), "{text}");
    assert_eq!(read(&text), moves(&stopped[0]));
    // In this game's own notation the choice may still be open.
    assert_eq!(
        read("[Variant \"bao\"] 1. A6L a5R 2. A3R a5L 3. A8R"),
        "A6La5RA3Ra5LA8R"
    );
}

#[test]
fn a_file_may_hold_several_games() {
    let text = format!("{SAMPLE}\ntitle: Second;\n% Short.\n1: 7L* 5R;\n\n1: 6R* 6R*;");
    let records = import(&text).unwrap();
    assert_eq!(
        records.iter().skip(1).map(moves).collect::<Vec<_>>(),
        ["A7La5R", "A6Ra6R"]
    );
    assert_eq!(records[1].tree.comment(NodeId::START), "Short.");
    assert_eq!(records[2].tag("Event"), None);
}

#[test]
fn a_fault_is_told_with_its_line() {
    for (text, message) in [
        (
            "south: Asha;\n1: 6L* 5R;\n2: 1L 5L;",
            "line 3: move 2, A1L, is illegal: pit A1 is empty",
        ),
        ("1: 6L* 5R;\n2: 3X 5L;", "line 2: \"3X\" is not a move"),
        (
            "1: 6L* 5R;\n2: 3 5L;",
            "line 2: move 2, A3, needs a direction",
        ),
        (
            "opening: [ 1 3 0 | 2 ];\n1: A2R",
            "line 2: a position is 32 pits",
        ),
    ] {
        assert!(read(text).starts_with(message), "{text}: {}", read(text));
    }
}

#[test]
fn numbered_pits_of_another_game_are_not_taken_for_bao() {
    assert!(!read("1: 3 4;\n2: 5 2;").contains("A3"));
}

#[test]
fn a_transcript_that_is_laid_out_loosely_loses_no_move() {
    for text in [
        "1: 6L* 5R;\n2 3R 5L;",
        "1: 6L* 5R;\n2: 3R; a long think\n5L;",
        "1: 6L* 5R; 2: 4R would be better\n2: 3R 5L;",
        "1. A6L* a5R 2. A3R a5L *",
        "1: 6L* 5R;\n2: 3R! 5L? resigns",
    ] {
        assert_eq!(read(text), "A6La5RA3Ra5L", "{text}");
    }
}

#[test]
fn the_winner_may_be_named_below_the_moves() {
    let records = import("1: 6L* 5R;\n2: 3R 5L?;\nwinner: north;").unwrap();
    let text = to_text(&records[0]);
    assert!(
        text.contains("[Result \"0-1\"]") && text.contains("a5L?"),
        "{text}"
    );
}
