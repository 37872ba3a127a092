//! Game records as text: Oware Game Notation, bare move lists, positions and PlayStrategy's Oware.
//!
//! Reading has three stages: `split` finds the games among titles and prose, `lex` cuts their
//! moves into tokens, and `read` plays them into trees.

mod characters;
mod error;
mod importer;
mod lex;
mod position;
mod read;
mod split;
mod tag;
mod variant;
mod write;

pub(crate) use characters::{one_line, push_words};
pub use error::{Cause, ImportError};
pub use importer::Importer;
pub use variant::Assumptions;

use crate::Record;

pub const MAX_IMPORT_BYTES: usize = 10_000_000;

pub const MAX_GAMES: usize = 50_000;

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
