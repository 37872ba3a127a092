//! What the stored formats share: JSON with a version that is checked before anything else.

use mancala_games::Excerpt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::LinkError;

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
) -> Result<T, DataError> {
    if text.len() > max_bytes {
        return Err(DataError::TooLarge(max_bytes));
    }
    let damaged = |error: serde_json::Error| DataError::Damaged(error.to_string().as_str().into());
    match serde_json::from_str::<Header>(text)
        .map_err(damaged)?
        .version
    {
        version if version > newest => Err(DataError::Newer(version)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

pub(crate) fn write(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the stored formats hold only text, integers and lists")
}
