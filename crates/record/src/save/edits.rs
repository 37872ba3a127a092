//! Who changed each part of a game last, so that two copies can tell whose edits are news.
//!
//! An editor is one tab's unbroken run of saves of one game. Each copy of a game knows the latest
//! edit of every editor that has gone into it. So a copy either has seen the edit that another
//! copy ends with, and is the later one, or it has not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Edits {
    /// How many saves of each editor have gone into this copy.
    seen: BTreeMap<String, u32>,
    /// The last edit of each part that has had one.
    last: BTreeMap<String, Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Edit {
    editor: String,
    number: u32,
    /// The fingerprint of what the part held before its first edit.
    original: String,
}

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    /// Notes a change to a part, whose value had the fingerprint `before`.
    pub fn note(&mut self, editor: &str, part: &str, before: String) {
        let number = self.seen.entry(editor.to_owned()).or_default();
        *number = number.saturating_add(1);
        let original = match self.last.remove(part) {
            Some(earlier) => earlier.original,
            None => before,
        };
        let edit = Edit {
            editor: editor.to_owned(),
            number: *number,
            original,
        };
        self.last.insert(part.to_owned(), edit);
    }

    /// Whether this copy once had what `other` has in a part. `value` is the fingerprint of that.
    pub fn has_seen(&self, other: &Self, part: &str, value: &str) -> bool {
        match other.last.get(part) {
            Some(edit) => self.seen.get(&edit.editor) >= Some(&edit.number),
            None => self
                .last
                .get(part)
                .is_some_and(|edit| edit.original == value),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &String> {
        self.last.keys()
    }

    pub fn has_edited(&self, part: &str) -> bool {
        self.last.contains_key(part)
    }

    /// Goes with taking the value of a part from another copy.
    pub fn copy_part(&mut self, from: &Self, part: &str) {
        match from.last.get(part) {
            Some(edit) => self.last.insert(part.to_owned(), edit.clone()),
            None => self.last.remove(part),
        };
    }

    pub fn see_all_of(&mut self, other: &Self) {
        for (editor, &number) in &other.seen {
            let seen = self.seen.entry(editor.clone()).or_default();
            *seen = number.max(*seen);
        }
    }
}
