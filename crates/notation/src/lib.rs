//! Files of records and backups: reading them, however people have saved them, and writing records.
//!
//! The page runs this crate in a worker that loads on demand, and gives it each `job`. A `file` is
//! either a `backup` or records, and the `importer` reads records in two stages:
//!
//! 1. The `splitter` finds the games among titles and prose, by judging each `letter_line` or
//!    `number_line`, and makes a `draft` of each.
//! 2. `game_list` decides whether a draft is one game or several. `replay` finds the notation and
//!    the rules that its moves fit, the `tree_builder` plays and checks them, and `describe` adds
//!    the tags.
//!
//! A `bao_transcript` is rewritten as records before that.

mod afterword;
mod backup;
mod bao_transcript;
mod brackets;
mod characters;
mod date;
mod decode;
mod describe;
mod diagram;
mod draft;
mod error;
mod file;
mod flatten;
mod game_list;
mod importer;
mod in_numbers;
mod job;
mod letter_line;
mod lexer;
mod links;
mod markup;
mod move_numbers;
mod number_line;
mod numbered_pits;
mod playstrategy_position;
mod position;
mod replay;
mod result;
mod splitter;
mod squares;
mod tag;
mod token;
mod tree_builder;
mod variant;
mod writer;

pub use decode::decode;
pub use error::{Cause, ImportError};
pub use file::{Content, ReadError, Receiver, read_file};
pub use importer::Importer;
pub use job::{run, run_streaming};
use mancala_record::Record;
pub use variant::Assumptions;
pub use writer::to_text;

/// The most tags in one game, besides those that this program knows.
pub const MAX_TAGS: usize = 100;

/// Reads every game of a file, or none. A game that names no rules is Oware.
pub fn import(text: &str) -> Result<Vec<Record>, ImportError> {
    let mut importer = Importer::new(text.to_owned(), Assumptions::default())?;
    let mut records = Vec::new();
    while !importer.is_done() {
        records.extend(importer.step()?);
    }
    Ok(records)
}
