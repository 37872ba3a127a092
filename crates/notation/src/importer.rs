//! Reads a file a slice at a time, so that a page can show progress and stay alive.

use crate::characters::push_with_plain_line_ends;
use crate::decode::is_binary;
use crate::lex::skip_remark;
use crate::split::{Found, Splitter};
use crate::{Assumptions, Cause, ImportError, links, list};
use mancala_protocol::files::{MAX_FILE_BYTES, MAX_FILE_GAMES};
use mancala_record::Record;

/// The bytes that one step reads, and those that it gives plain line ends, which is far less work.
const READ_SLICE: usize = 1 << 14;
const COPY_SLICE: usize = 1 << 20;

/// An import under way. Its games count only once every step has succeeded.
///
/// ```
/// use mancala_notation::{Assumptions, Importer};
///
/// let mut importer = Importer::new("1. B e *\n1. F f *".into(), Assumptions::default())?;
/// let mut games = Vec::new();
/// while !importer.is_done() {
///     games.extend(importer.step()?);
/// }
/// assert_eq!((games.len(), importer.progress()), (2, (17, 17)));
/// # Ok::<(), mancala_notation::ImportError>(())
/// ```
#[derive(Debug)]
pub struct Importer {
    text: String,
    /// The first `copied` bytes of the text, with plain line ends.
    plain: String,
    copied: usize,
    /// How far `plain` has been read, in bytes and in lines.
    read: usize,
    line: usize,
    splitter: Splitter,
    games: usize,
    done: bool,
}

impl Importer {
    pub fn new(text: String, assumptions: Assumptions) -> Result<Self, ImportError> {
        // A file within the limit can grow beyond it as UTF-8.
        if text.len() > MAX_FILE_BYTES && text.chars().count() > MAX_FILE_BYTES {
            return Err(Cause::TooLarge.into());
        }
        if is_binary(&text) {
            return Err(Cause::NotText.into());
        }
        Ok(Self {
            plain: String::with_capacity(text.len()),
            text,
            copied: 0,
            read: 0,
            line: 1,
            splitter: Splitter::new(assumptions),
            games: 0,
            done: false,
        })
    }

    /// The games of the next slice, which may hold none. An error ends the import.
    pub fn step(&mut self) -> Result<Vec<Record>, ImportError> {
        // A comment can end anywhere, so reading waits until all the text is there.
        if self.done || !self.copy() {
            return Ok(Vec::new());
        }
        let records = self.read_slice();
        self.done = records.is_err() || self.read == self.plain.len();
        records
    }

    pub const fn is_done(&self) -> bool {
        self.done
    }

    /// The bytes that are done, and all of them.
    pub const fn progress(&self) -> (usize, usize) {
        let all = self.text.len();
        (if self.done { all } else { self.read }, all)
    }

    /// The text as it was given, to start again with.
    pub fn into_text(self) -> String {
        self.text
    }

    /// Copies a slice, and returns whether all is copied.
    fn copy(&mut self) -> bool {
        let rest = &self.text[self.copied..];
        let splits_line_end = |at: usize| rest.as_bytes()[at - 1..=at] == *b"\r\n";
        let can_cut = |&at: &usize| rest.is_char_boundary(at) && !splits_line_end(at);
        let length = (COPY_SLICE..rest.len()).find(can_cut).unwrap_or(rest.len());
        push_with_plain_line_ends(&mut self.plain, &rest[..length]);
        self.copied += length;
        self.copied == self.text.len()
    }

    fn read_slice(&mut self) -> Result<Vec<Record>, ImportError> {
        let split = self.split_slice();
        let mut records = Vec::new();
        for found in std::mem::take(&mut self.splitter.found) {
            self.add(found, &mut records)?;
        }
        // The faults of earlier games come first.
        split?;
        if self.read == self.plain.len() && self.games == 0 {
            let Some(spare) = self.splitter.spare.take() else {
                return Err(self
                    .splitter
                    .suspicion
                    .take()
                    .unwrap_or(Cause::NoGame.into()));
            };
            self.add(Found::Draft(spare), &mut records)?;
        }
        Ok(records)
    }

    fn split_slice(&mut self) -> Result<(), ImportError> {
        let mut rest = match self.read {
            0 => skip_remark(&self.plain),
            read => &self.plain[read..],
        };
        let left = rest.len().saturating_sub(READ_SLICE);
        while rest.len() > left {
            (rest, self.line) = self.splitter.advance(rest, self.line)?;
        }
        self.read = self.plain.len() - rest.len();
        if rest.is_empty() {
            self.splitter.finish();
        }
        Ok(())
    }

    fn add(&mut self, found: Found, records: &mut Vec<Record>) -> Result<(), ImportError> {
        let games = match found {
            Found::Draft(draft) => list::records(&draft)?,
            Found::Link(fragment, line) => {
                vec![(
                    line,
                    links::record(&fragment).map_err(|cause| cause.at(line))?,
                )]
            }
        };
        for (line, record) in games {
            self.games += 1;
            if self.games > MAX_FILE_GAMES {
                return Err(Cause::TooManyGames.at(line));
            }
            records.push(record);
        }
        Ok(())
    }
}
