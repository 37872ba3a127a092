//! A phrase names its message by text, which the compiler cannot check. These tests do.

use std::fmt::Display;

use mancala_rules::{IllegalMove, Move, MovesError};
use mancala_table::Explain;
use mancala_text::Text;

const SOURCES: [&str; 2] = [
    include_str!("../../record/src/phrases.rs"),
    include_str!("../../notation/src/error.rs"),
];

/// The text up to the next quotation mark.
fn quoted(text: &str) -> &str {
    text.split('"').next().unwrap()
}

#[test]
fn every_phrase_has_a_message_and_gives_its_variables() {
    let text = Text::default();
    let source = SOURCES.concat();
    let phrases: Vec<&str> = source.split("Phrase::new(\"").skip(1).collect();
    assert!(phrases.len() > 50);
    for phrase in phrases {
        let id = quoted(phrase);
        let calls = phrase.split(".with").skip(1);
        let variables = calls.map(|call| quoted(call.split_once('"').unwrap().1));
        let args: Vec<(&str, &dyn Display)> = variables.map(|name| (name, &777 as _)).collect();
        let message = text.by_id(id, &args);
        assert_ne!(message, id);
        assert!(!message.contains("{$"), "{message}");
        assert_eq!(message.matches("777").count(), args.len(), "{message}");
    }
}

#[test]
fn a_phrase_within_a_phrase_is_translated() {
    let text = Text::default();
    let cause = IllegalMove::GameOver;
    let error = MovesError::Illegal {
        number: 3,
        attempt: Move::Stop,
        cause,
    };
    assert!(error.explain(&text).contains(&cause.explain(&text)));
}
