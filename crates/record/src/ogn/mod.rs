//! Game records as text: Oware Game Notation, bare move lists, positions and PlayStrategy's Oware.
//!
//! Reading has three stages: `split` finds the games among titles and prose, `lex` cuts their
//! moves into tokens, and `read` plays them into trees.

mod characters;
mod error;
mod lex;
mod position;
mod read;
mod split;
mod tag;
mod write;

pub(crate) use characters::{one_line, push_words};
pub use error::{Cause, ImportError};
use mancala_games::{Preset, Rules};

use crate::Record;

pub const MAX_IMPORT_BYTES: usize = 10_000_000;

pub const MAX_GAMES: usize = 50_000;

pub const MAX_TAGS: usize = 100;

/// Reads every game of a file, or none. A game that names no rules is Oware.
pub fn import(text: &str) -> Result<Vec<Record>, ImportError> {
    import_assuming(text, Preset::Oware.rules())
}

/// Like [`import`], with other rules for a game that names none.
pub fn import_assuming(text: &str, rules: Rules) -> Result<Vec<Record>, ImportError> {
    if text.chars().count() > MAX_IMPORT_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = characters::with_plain_line_ends(text);
    let mut records = Vec::new();
    for draft in split::drafts(&text)? {
        read::games(&draft, rules, &mut records)?;
    }
    if records.is_empty() {
        return Err(Cause::NoGame.into());
    }
    Ok(records)
}
