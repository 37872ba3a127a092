//! The result of a record, on its way in and on its way out.

use mancala_notation::{import, to_text};
use mancala_record::Record;

const CLEAN: &str = include_str!("../../../tests/records/clean.ogn");

fn record(text: &str) -> Record {
    let mut records = import(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

/// The result as it is written in the tag, and after the moves.
fn exported(record: &Record) -> [String; 2] {
    let text = to_text(record);
    let tag = text
        .lines()
        .find_map(|line| line.strip_prefix("[Result \""));
    let after_moves = text.split_whitespace().last();
    [tag.unwrap().trim_end_matches("\"]"), after_moves.unwrap()].map(str::to_owned)
}

#[test]
fn a_stated_result_is_kept_and_written_in_both_places() {
    for (text, result) in [
        ("1. B e 2. E b 1-0", "1-0"),
        ("[South \"x\"] 0-1", "0-1"),
        ("BeEb\n0 – 1", "0-1"),
        ("[Result \"1/2-1/2\"] 1. B e *", "1/2-1/2"),
        ("[Result \"*\"] 1. B e ½-½", "½-½"),
        ("[Result \"3-4\"]\n\n3-4", "3-4"),
        ("1. 6 6 2. 2 5 0-1", "0-1"),
        (&CLEAN.replace("28-20", "26-19"), "26-19"),
    ] {
        let record = record(text);
        assert_eq!(record.tag("Result"), Some(result), "{text}");
        assert_eq!(exported(&record), [result; 2], "{text}");
    }
}

#[test]
fn a_result_that_the_moves_give_is_not_kept_as_a_tag() {
    for (text, result) in [(CLEAN, "28-20"), ("[Result \"*\"] 1. B e *", "*")] {
        assert_eq!(record(text).tag("Result"), None);
        assert_eq!(exported(&record(text)), [result; 2]);
    }
}

#[test]
fn a_resignation_never_reads_as_a_win_for_the_loser() {
    for (loser, moves, stores, result) in [
        ("south", "1. C", "1-0", "0-1"),
        ("north", "1. A c", "0-1", "1-0"),
        ("north", "1. C F", "2-0", "1-0"),
        ("south", "", "0-0", "0-1"),
    ] {
        // The stores are what older exports have.
        for stated in [stores, result, "*"] {
            let record = record(&format!(
                "[Variant \"kalah\"]\n[Result \"{stated}\"]\n[Termination \"{loser}-resigned\"]\n\n{moves} {stated}"
            ));
            assert_eq!(record.tag("Result"), None);
            assert_eq!(exported(&record), [result; 2]);
            assert!(to_text(&record).contains(&format!("[Termination \"{loser}-resigned\"]")));
        }
    }
}

#[test]
fn any_text_typed_as_the_result_comes_back() {
    let typed = [
        "South won",
        "B e",
        "3-4",
        "1-0 (time)",
        "1-0-1",
        "12",
        "{",
        "\"]",
        "2025-03-01",
        "999-999",
        "1/2",
        "1/-2/",
        "½-3",
        "0-0",
        "2024-25",
    ];
    for game in [
        "[South \"x\"]",
        "[Variant \"kalah\"] {first}",
        "1. B e",
        "1. B (1. A)",
        CLEAN,
    ] {
        for result in typed {
            let mut original = record(game);
            original.set_tag("Result", result);
            let read = record(&to_text(&original));
            assert_eq!(read.tag("Result"), Some(result));
            assert_eq!(to_text(&read), to_text(&original));
        }
    }
}
