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

pub(crate) use characters::push_words;
pub use error::{Cause, ImportError};
use mancala_games::{Preset, Rules};

use crate::Tree;

pub const MAX_IMPORT_BYTES: usize = 10_000_000;

pub const MAX_GAMES: usize = 50_000;

pub const MAX_TAGS: usize = 100;

/// A game with its variations and the tags that describe it. It displays as OGN.
///
/// ```
/// let records = mancala_record::import("[South \"Ama\"] 1. F f {even} 2. B")?;
/// assert_eq!(records[0].tag("South"), Some("Ama"));
/// assert!(records[0].to_string().ends_with("1. F f { even } 2. B *\n"));
/// # Ok::<(), mancala_record::ImportError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub tree: Tree,
    /// The tags that the tree does not imply.
    tags: Vec<(String, String)>,
}

impl Record {
    pub const fn new(tree: Tree) -> Self {
        Self {
            tree,
            tags: Vec::new(),
        }
    }

    /// The value of a tag such as `South` or `Event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Replaces a tag. An empty value or `?` removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = characters::one_line(value);
        self.tags.retain(|(known, _)| known != name);
        if !matches!(value.as_str(), "" | "?") {
            self.tags.push((name.to_owned(), value));
        }
    }
}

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
