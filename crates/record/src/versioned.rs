//! What the stored formats share: JSON with a version, which tells newer data from damaged.

use mancala_rules::Excerpt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{LinkError, TreeError};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum DataError {
    #[error("it was written by a newer version of the game (format {0})")]
    Newer(u32),
    /// It is over the size limit, given in bytes.
    #[error("it is larger than {} MB", .0 / 1_000_000)]
    TooLarge(usize),
    #[error("it is damaged: {0}")]
    Damaged(Excerpt),
    /// It holds a game that cannot be replayed.
    #[error("it is damaged: {0}")]
    BadGame(#[from] LinkError),
    /// Its moves and variations do not fit in a tree.
    #[error(transparent)]
    Tree(#[from] TreeError),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Reads a format whose `newest` version this release writes.
pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    newest: u32,
    max_bytes: usize,
    version_of: fn(&T) -> u32,
) -> Result<T, DataError> {
    if text.len() > max_bytes {
        return Err(DataError::TooLarge(max_bytes));
    }
    let damaged = |error: serde_json::Error| DataError::Damaged(error.to_string().as_str().into());
    let data = serde_json::from_str(text);
    let version = match &data {
        Ok(data) => version_of(data),
        Err(_) => {
            let header: Header = serde_json::from_str(text).map_err(damaged)?;
            header.version
        }
    };
    if version > newest {
        return Err(DataError::Newer(version));
    }
    data.map_err(damaged)
}

pub(crate) fn write(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the stored formats hold only text, integers and lists")
}
