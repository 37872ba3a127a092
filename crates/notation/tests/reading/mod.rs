//! What a text imports as, in a form that is easy to compare.

use mancala_notation::import;
use mancala_record::Record;
use mancala_rules::Move;

pub fn moves(record: &Record) -> String {
    Move::text(record.tree.main_game().moves())
}

/// The main lines, joined by spaces, or the message.
pub fn read(text: &str) -> String {
    match import(text) {
        Ok(records) => records.iter().map(moves).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}
