//! Games written to a file, a slice at a time, and the names of such files.

use mancala_games::{Side, Variant};
use mancala_record::{Record, Save};

use crate::Library;

const GAMES_A_SLICE: usize = 200;
/// Well within what file systems allow, even at four bytes a letter.
const MAX_NAME_CHARS: usize = 60;

/// A file for the browser to offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedFile {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

impl SavedFile {
    /// Games that are all `in_numbers` are a file of the kind that their players exchange.
    pub(crate) fn records(title: &str, text: String, in_numbers: bool) -> Self {
        let (extension, media_type) = match in_numbers {
            true => ("pgn", "application/x-pgn"),
            false => ("ogn", "text/x-oware-ogn"),
        };
        Self {
            name: file_name(title, extension),
            media_type,
            text,
        }
    }

    pub(crate) fn backup(day: &str, text: String) -> Self {
        Self {
            name: file_name(&format!("mancala backup {day}"), "json"),
            media_type: "application/json",
            text,
        }
    }
}

/// Letters and digits, with a dash for whatever stands between them.
fn file_name(title: &str, extension: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation();
    let words = Vec::from_iter(title.split(is_gap).filter(|word| !word.is_empty()));
    let stem: String = words.join("-").chars().take(MAX_NAME_CHARS).collect();
    match stem.trim_end_matches('-') {
        "" => format!("mancala.{extension}"),
        stem => format!("{stem}.{extension}"),
    }
}

/// The players, the game and the day.
pub(crate) fn title(save: &Save, record: &Record) -> String {
    let tag = |name| record.tag(name).unwrap_or_default();
    let [south, north] = Side::BOTH.map(|side| tag(Record::player_tag(side)));
    let game = save.game.rules().preset().name();
    format!("{south} {north} {game} {}", save.date)
}

/// An export under way.
#[derive(Debug)]
pub struct Export {
    title: String,
    /// The ids of the games. One that cannot be read has none.
    ids: Vec<Option<String>>,
    done: usize,
    written: usize,
    /// How many of those are of numbered boards.
    in_numbers: usize,
    text: String,
}

impl Export {
    pub(crate) const fn new(title: String, ids: Vec<Option<String>>) -> Self {
        Self {
            title,
            ids,
            done: 0,
            written: 0,
            in_numbers: 0,
            text: String::new(),
        }
    }

    /// How many games are done, and how many there are.
    pub const fn progress(&self) -> (usize, usize) {
        (self.done, self.ids.len())
    }

    /// Writes the next games, and returns whether that was all.
    pub(crate) fn step(&mut self, library: &Library) -> bool {
        for id in self.ids.iter().skip(self.done).take(GAMES_A_SLICE) {
            let game = id.as_ref().and_then(|id| library.game_by_id(id));
            let save = game.and_then(|game| game.read().ok());
            if let Some(record) = save.and_then(|save| save.export_as_listed().ok()) {
                let gap = if self.written > 0 { "\n" } else { "" };
                self.text += gap;
                self.text += &mancala_notation::to_text(&record);
                self.written += 1;
                self.in_numbers += usize::from(record.tree.start().rules().layout().numbered);
            }
            self.done += 1;
        }
        self.done == self.ids.len()
    }

    /// The file, and how many games are in it.
    pub(crate) fn finish(self) -> (SavedFile, usize) {
        let in_numbers = self.in_numbers == self.written.max(1);
        let file = SavedFile::records(&self.title, self.text, in_numbers);
        (file, self.written)
    }
}
