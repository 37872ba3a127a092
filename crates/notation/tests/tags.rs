//! The tags of other programs: players' colours, how a game ended, and the clocks in comments.

use mancala_notation::{import, to_text};
use mancala_record::{NodeId, Record};
use mancala_rules::{End, Side};

fn only(text: &str) -> Record {
    let [record] = import(text).unwrap().try_into().unwrap();
    record
}

fn names(record: &Record) -> [Option<&str>; 2] {
    [record.tag("South"), record.tag("North")]
}

#[test]
fn white_and_black_are_the_players_of_every_game() {
    for game in ["1. B e", "[Variant \"kalah\"]\n1. C F", "1. 65(10)"] {
        let record = only(&format!("[white \"Ama\"]\n[Black \"Kofi\"]\n{game}"));
        assert_eq!(names(&record), [Some("Ama"), Some("Kofi")], "{game}");
        assert_eq!(record.tags().len(), 2);
    }
}

#[test]
fn a_record_with_both_kinds_of_name_keeps_both() {
    for game in ["1. B e", "1. 65(10)"] {
        let tags = "[White \"Team A\"]\n[South \"Ama\"]\n[North \"?\"]\n[Black \"Kofi\"]";
        let record = only(&to_text(&only(&format!("{tags}\n{game}"))));
        assert_eq!(names(&record), [Some("Ama"), Some("Kofi")], "{game}");
        assert_eq!(record.tag("White"), Some("Team A"));
    }
}

#[test]
fn pgn_has_its_own_termination_with_the_side_beside_it() {
    for (end, value) in [
        (End::Timeout(Side::South), "time forfeit"),
        (End::Timeout(Side::North), "time forfeit"),
        (End::Resigned(Side::North), "normal"),
        (End::Agreed, "normal"),
    ] {
        let name = end.name();
        // Earlier releases wrote this form.
        let text = to_text(&only(&format!("[Termination \"{name}\"]\n1. 65(10) 98")));
        let tags = format!("[Termination \"{value}\"]\n[TerminationDetails \"{name}\"]\n\n");
        assert!(text.contains(&tags), "{text}");
        let record = only(&text);
        assert_eq!(record.tree.main_game().ended_by(), Some(end));
        assert_eq!(record.tags(), []);
    }
}

#[test]
fn the_termination_of_another_program_is_kept_as_it_is() {
    let record = only("[Termination \"Time forfeit\"]\n1. 65(10) 98 0-1");
    let text = to_text(&record);
    assert!(
        text.contains("[Result \"0-1\"]\n[Termination \"Time forfeit\"]\n\n"),
        "{text}"
    );
}

#[test]
fn commands_in_a_comment_are_exported_and_not_shown() {
    let mut record = only("1. A { sharp [%clk 0:04:59] indeed [%eval 0.3] [100% sure] }");
    let first = record.tree.line_end(NodeId::START);
    assert_eq!(record.tree.comment(first), "sharp indeed [100% sure]");
    record.tree.set_comment(first, "dull");
    assert!(to_text(&record).ends_with("1. A { [%clk 0:04:59] [%eval 0.3] dull } *\n"));
}

#[test]
fn a_link_keeps_its_result() {
    let record = only("https://example.org/#rules=oware&moves=FfBd&result=0-1");
    assert_eq!(record.tag("Result"), Some("0-1"));
}
