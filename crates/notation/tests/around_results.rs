//! Comments and labelled results that stand around the end of a game.

use mancala_notation::import;
use mancala_record::{NodeId, Record};

/// The opening comment, the last move's comment and the stated result of each game.
fn notes(text: &str) -> Vec<String> {
    let records = import(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let describe = |record: &Record| {
        let opening = record.tree.comment(NodeId::START);
        let closing = record.tree.comment(record.tree.line_end(NodeId::START));
        let result = record.tag("Result").unwrap_or("*");
        format!("{opening}|{closing}|{result}")
    };
    records.iter().map(describe).collect()
}

const MOVES: [&str; 4] = [
    "1. B e 2. E b",
    "1. b1f1 b2c1",
    "1. 65(10) 98 2. 55 56",
    "1. 6 6 2. 2 5",
];

#[test]
fn a_comment_after_the_result_stays_with_its_game() {
    for moves in MOVES {
        for tags in ["", "[South \"Ama\"]\n\n"] {
            for result in ["1-0", "*"] {
                for comment in [
                    " {gave up}",
                    "{gave up}",
                    " {gave} {up}",
                    " {gave\nup}",
                    " ; gave up",
                    "\n{gave up}",
                    " {gave}\n{up}",
                    "\r\n{gave up}\r\n",
                ] {
                    let game = format!("{tags}{moves} {result}{comment}");
                    let expected = format!("|gave up|{result}");
                    for gap in ["\n", "\n\n"] {
                        let text = format!("{game}{gap}{game}");
                        assert_eq!(notes(&text), [expected.as_str(); 2], "{text}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_comment_between_games_goes_to_the_one_that_it_stands_with() {
    for (text, expected) in [
        ("1. B e *\n\n{x}", &["|x|*"][..]),
        ("1. B e *\n\n{x}\n\n[South \"a\"]\n1. F", &["|x|*", "||*"]),
        ("1. B e * {x} [South \"a\"] 1. F", &["|x|*", "||*"]),
        ("1. B e *\n\n{x}\n[South \"a\"]\n1. F", &["||*", "x||*"]),
        ("1. B e *\n\n{x}\n\n1. F", &["||*", "x||*"]),
        ("1. B e *\n{x} 1. F", &["||*", "x||*"]),
        ("1. B e {x} * {y}", &["|x y|*"]),
        ("1. B e (1... a) * {x}", &["|x|*"]),
    ] {
        assert_eq!(notes(text), expected, "{text}");
    }
}

#[test]
fn a_result_with_a_label_is_kept() {
    for moves in MOVES {
        for (written, result) in [
            ("Result 1 - 0", "1-0"),
            ("Result: 0-1", "0-1"),
            ("RESULT = ½ – ½", "½-½"),
            ("result 1:0", "1-0"),
            ("Result - 1/2-1/2", "1/2-1/2"),
            ("Result 0.5 - 0.5", "1/2-1/2"),
            ("Final score: 25:23", "25-23"),
            ("Результат: 0:1", "0-1"),
            ("Нәтиже 1-0", "1-0"),
            ("Résultat : 1-0.", "1-0"),
            ("Sonuç: 0-1", "0-1"),
        ] {
            let expected = format!("||{result}");
            for tags in ["", "[South \"Ama\"]\n"] {
                for gap in [" ", "\n", "\n\n", " *\n", " *\n\n"] {
                    let game = format!("{tags}{moves}{gap}{written}");
                    let text = format!("{game}\n\n{game}\n");
                    assert_eq!(notes(&text), [expected.as_str(); 2], "{text}");
                }
            }
        }
    }
}

#[test]
fn a_result_may_stand_alone_or_as_a_tag_below_the_moves() {
    for moves in MOVES {
        for written in ["1 - 0", "1:0", "1–0", "(1-0)", "[Result \"1-0\"]"] {
            let text = format!("{moves}\n{written}\n\n{moves}");
            assert_eq!(notes(&text), ["||1-0", "||*"], "{text}");
        }
    }
}

#[test]
fn a_result_above_the_moves_is_theirs() {
    let game = |result: &str| format!("Club night\nResult: {result}\n\n1. B e\n2. E b\n\n");
    assert_eq!(notes(&(game("1-0") + &game("0-1"))), ["||1-0", "||0-1"]);
}

#[test]
fn other_scores_are_no_result() {
    for note in ["Score 3-1", "Result 2024-05-01", "Half time 12-7 for Ama"] {
        assert_eq!(notes(&format!("1. B e *\n{note}\n")), ["||*"], "{note}");
    }
}

#[test]
fn a_dash_in_a_comment_or_a_closing_bracket_makes_no_pits_of_a_result() {
    for moves in [
        "1. 19 {well-known} 98",
        "1. 19 {1-0}\n98",
        "1. 19 98 ( 1... 76 )",
    ] {
        assert_eq!(notes(&format!("{moves} 1-0")), ["||1-0"], "{moves}");
    }
}
