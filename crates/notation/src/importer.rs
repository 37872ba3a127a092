//! Reads a file of records a slice at a time, so that its games need not all be held at once.

use mancala_protocol::files::{MAX_FILE_BYTES, MAX_FILE_GAMES};
use mancala_record::Record;

use crate::characters::with_plain_line_ends;
use crate::decode::is_binary;
use crate::lexer::skip_remark;
use crate::splitter::{Found, Splitter};
use crate::{Assumptions, Cause, ImportError, bao_transcript, diagram, game_list, links};

const SLICE_BYTES: usize = 1 << 14;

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
    bytes_read: usize,
    /// The line that the unread text begins on.
    line: usize,
    splitter: Splitter,
    games_read: usize,
    is_done: bool,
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
        let mut text = with_plain_line_ends(text);
        if bao_transcript::is_transcript(&text) {
            text = bao_transcript::rewrite(&text, &assumptions)?;
        }
        Ok(Self {
            bytes_read: text.len() - skip_remark(&text).len(),
            text,
            line: 1,
            splitter: Splitter::new(assumptions),
            games_read: 0,
            is_done: false,
        })
    }

    /// The games of the next slice, which may hold none. An error ends the import.
    pub fn step(&mut self) -> Result<Vec<Record>, ImportError> {
        if self.is_done {
            return Ok(Vec::new());
        }
        let records = self.read_slice();
        self.is_done = records.is_err() || self.is_at_end();
        records.map_err(|error| diagram::blame(&self.text, error))
    }

    pub const fn is_done(&self) -> bool {
        self.is_done
    }

    /// The bytes that are done, and all of them.
    pub const fn progress(&self) -> (usize, usize) {
        (self.bytes_read, self.text.len())
    }

    const fn is_at_end(&self) -> bool {
        self.bytes_read == self.text.len()
    }

    fn read_slice(&mut self) -> Result<Vec<Record>, ImportError> {
        let splitting = self.split_slice();
        let mut records = Vec::new();
        for found in self.splitter.take_found() {
            self.add_games(found, &mut records)?;
        }
        // The faults of earlier games come first.
        splitting?;
        if self.is_at_end() && self.games_read == 0 {
            let found = self.splitter.last_resort()?;
            self.add_games(found, &mut records)?;
        }
        Ok(records)
    }

    fn split_slice(&mut self) -> Result<(), ImportError> {
        let mut rest = &self.text[self.bytes_read..];
        let bytes_to_leave = rest.len().saturating_sub(SLICE_BYTES);
        while rest.len() > bytes_to_leave {
            self.splitter.advance(&mut rest, &mut self.line)?;
        }
        self.bytes_read = self.text.len() - rest.len();
        if rest.is_empty() {
            self.splitter.finish_game();
        }
        Ok(())
    }

    fn add_games(&mut self, found: Found, records: &mut Vec<Record>) -> Result<(), ImportError> {
        let games = match found {
            Found::Draft(draft) => game_list::records(&draft)?,
            Found::Link { fragment, line } => {
                let record = links::record(&fragment);
                let record = record.map_err(|cause| cause.at(line))?;
                vec![(line, record)]
            }
        };
        for (line, record) in games {
            self.games_read += 1;
            if self.games_read > MAX_FILE_GAMES {
                return Err(Cause::TooManyGames.at(line));
            }
            records.push(record);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_after_the_most_is_refused_with_its_line() {
        let text = "Be *\n".repeat(3);
        let mut importer = Importer::new(text, Assumptions::default()).unwrap();
        importer.games_read = MAX_FILE_GAMES - 2;
        assert_eq!(importer.step().unwrap_err(), Cause::TooManyGames.at(3));
    }
}
