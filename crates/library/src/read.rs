//! What is asked of the database.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::keys;

pub type Entries = BTreeMap<String, String>;

pub type KeyRange = Range<String>;

/// To be answered from one transaction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Read {
    pub entries: Vec<KeyRange>,
    /// These keys are answered with empty texts.
    pub keys_only: Option<KeyRange>,
}

impl Read {
    pub(crate) fn all_but_games() -> Self {
        let before = String::new()..keys::GAME.to_owned();
        let after = keys::AFTER_GAMES.to_owned().."\u{ffff}".to_owned();
        Self {
            entries: vec![before, after],
            keys_only: None,
        }
    }

    /// The same with the keys of the games.
    pub(crate) fn index() -> Self {
        Self {
            keys_only: Some(keys::GAME.to_owned()..keys::AFTER_GAMES.to_owned()),
            ..Self::all_but_games()
        }
    }

    pub(crate) fn each_of(keys: &[String]) -> Self {
        Self {
            entries: keys.iter().map(|key| range(key, key)).collect(),
            keys_only: None,
        }
    }

    /// Everything from the first of these keys to the last.
    pub(crate) fn span_of(keys: &[String]) -> Self {
        let mut read = Self::default();
        if let (Some(first), Some(last)) = (keys.first(), keys.last()) {
            read.entries.push(range(first, last));
        }
        read
    }
}

fn range(first: &str, last: &str) -> KeyRange {
    first.to_owned()..format!("{last}\0")
}
