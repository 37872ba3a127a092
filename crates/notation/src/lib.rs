//! Game records as text: Oware Game Notation, Togyzkumalak's notation, bare move lists, positions,
//! links and PlayStrategy's Oware.
//!
//! The `importer` drives two stages. First `split` finds the games among titles and prose, by the
//! `shape` of each line, and makes a `draft` of each. Then `list` decides whether a draft is one game
//! or several, and `read` makes their records: `lex` cuts the moves into tokens, `in_numbers` and
//! `numbering` try what any numbered pits can mean, and the `reader` plays them.

mod backup;
mod characters;
mod date;
mod decode;
mod draft;
mod error;
mod file;
mod importer;
mod in_numbers;
mod job;
mod lex;
mod links;
mod list;
mod numbering;
mod numerals;
mod position;
mod read;
mod reader;
mod result;
mod shape;
mod split;
mod tag;
mod variant;
mod write;

pub use decode::decode;
pub use error::{Cause, ImportError};
pub use file::{Content, ReadError, Receiver, read_file};
pub use importer::Importer;
pub use job::{run, run_streaming};
pub use variant::Assumptions;
pub use write::to_text;

use mancala_record::Record;

pub use mancala_protocol::files::MAX_FILE_BYTES as MAX_IMPORT_BYTES;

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
