//! Opening positions with a best move and the exact margin, as text.
//!
//! The first line is the rule set. Each other line is a position, a move and the final margin for
//! the side to move, with a space between.

use std::fmt;

use mancala_model::packed::Solvable;
use mancala_rules::{Move, Position, Preset, Rules, Variant};

/// A position's best move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookEntry {
    /// The position.
    pub position: Position,
    /// A best move.
    pub mv: Move,
    /// The final margin for the side to move.
    pub margin: i32,
}

impl BookEntry {
    fn parse(rules: Rules, line: &str) -> Option<Self> {
        let mut parts = line.split(' ');
        let position = rules.parse_position(parts.next()?).ok()?;
        let mv = rules.parse_move(parts.next()?)?;
        let margin = parts.next()?.parse::<i8>().ok()?.into();
        let sound = parts.next().is_none() && rules.check(&position, mv).is_ok();
        sound.then_some(Self {
            position,
            mv,
            margin,
        })
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.position, self.mv, self.margin)
    }
}

/// Why a text is not the book that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The first line is not the rule set that the file's name stands for.
    #[error("the book is not stamped with its rule set")]
    Stamp,
    /// A line is damaged.
    #[error("line {0} of the book is not a position, a legal move and a margin")]
    Line(usize),
}

/// The entries for one rule set.
#[derive(Clone, Debug, Default)]
pub struct Book(Vec<BookEntry>);

impl Book {
    /// A book holds no position with this many seeds in play, or fewer.
    pub const FLOOR: u8 = 30;
    /// With this many seeds in play, or fewer, a book holds only positions that are hard to prove.
    pub const HANDOVER: u8 = 36;

    /// Whether a position has enough seeds in play to be in the book of `rules`. Only a draw is ever
    /// hard to prove after the handover.
    pub fn may_hold(rules: Rules, position: &Position) -> bool {
        let floor = match Self::promise(rules) {
            0 => Self::FLOOR,
            _ => Self::HANDOVER,
        };
        position.seeds_in_play() > floor
    }

    /// The file in `books/` for games played as `rules` are.
    pub fn file_for(rules: Rules) -> Option<&'static str> {
        let plays_as = |preset: Preset| Solvable::of(preset.rules()) == Solvable::of(rules);
        match rules.seeds() {
            4 if plays_as(Preset::Bantumi) => Some("bantumi-4.txt"),
            4 if plays_as(Preset::Kalah) => Some("kalah-4.txt"),
            4 if plays_as(Preset::Mangala) => Some("mangala-4.txt"),
            _ => None,
        }
    }

    /// The least margin that a book is there to secure: a win, or in Mangala, whose start is even, a draw.
    pub fn promise(rules: Rules) -> i32 {
        i32::from(rules.preset() != Preset::Mangala)
    }

    /// Reads the text of the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, BookError> {
        let mut lines = text.lines();
        let stamp = lines.next().and_then(|stamp| stamp.parse().ok());
        let rules = stamp.filter(|&rules| Self::file_for(rules) == Some(name));
        let rules = rules.ok_or(BookError::Stamp)?;
        let entry = |(number, line)| BookEntry::parse(rules, line).ok_or(BookError::Line(number));
        let entries: Result<_, _> = (2..).zip(lines).map(entry).collect();
        entries.map(Self)
    }

    /// The entry for `position`, if there is one.
    pub fn get(&self, position: &Position) -> Option<BookEntry> {
        if position.seeds_in_play() <= Self::FLOOR {
            return None;
        }
        let mut entries = self.0.iter().copied();
        entries.find(|entry| entry.position == *position)
    }

    /// Every entry.
    pub fn entries(&self) -> &[BookEntry] {
        &self.0
    }

    /// Adds an entry.
    pub fn push(&mut self, entry: BookEntry) {
        self.0.push(entry);
    }
}
