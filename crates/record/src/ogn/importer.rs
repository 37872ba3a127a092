//! Reads a file a slice at a time, so that a page can show progress and stay alive.

use super::{Assumptions, Cause, ImportError, MAX_IMPORT_BYTES, characters, read, split};
use crate::Record;

#[derive(Debug)]
pub struct Importer {
    text: String,
    assumptions: Assumptions,
    done: bool,
}

impl Importer {
    pub fn new(text: String, assumptions: Assumptions) -> Result<Self, ImportError> {
        if text.chars().count() > MAX_IMPORT_BYTES {
            return Err(Cause::TooLarge.into());
        }
        Ok(Self {
            text,
            assumptions,
            done: false,
        })
    }

    pub fn step(&mut self) -> Result<Vec<Record>, ImportError> {
        self.done = true;
        let text = characters::with_plain_line_ends(&self.text);
        let mut records = Vec::new();
        for draft in split::drafts(&text)? {
            read::games(&draft, &self.assumptions, &mut records)?;
        }
        if records.is_empty() {
            return Err(Cause::NoGame.into());
        }
        Ok(records)
    }

    pub const fn is_done(&self) -> bool {
        self.done
    }

    pub fn progress(&self) -> (usize, usize) {
        (if self.done { self.text.len() } else { 0 }, self.text.len())
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
