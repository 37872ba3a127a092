//! The one way in which a download, the worker or storage fails.

use serde::{Deserialize, Serialize};

/// What went wrong, as far as a player needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureKind {
    /// The device is offline, or the request was refused.
    Network,
    Timeout,
    /// The site lacks the file.
    Missing,
    /// The browser or the page's policy forbids it.
    Blocked,
    /// It arrived, but does not work.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// What a player is told, in their own language.
    pub kind: FailureKind,
    /// What the browser said.
    pub detail: String,
}

impl Failure {
    pub fn broken(detail: impl ToString) -> Self {
        Self {
            kind: FailureKind::Broken,
            detail: detail.to_string(),
        }
    }
}
