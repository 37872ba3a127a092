//! Positions in notation: each hole, the side to move and any notes, joined by `-`.

use std::fmt;

use super::{Position, Turn};
use crate::{Holds, Hole, Layout, PositionError, Side};

/// The letter after the count of a store that is in debt.
const DEBT: char = 'D';

/// How a game reads and writes the parts of a position that follow the side to move.
///
/// A finished game has no notes of its own. If it has no stores, its result is written there.
#[derive(Clone, Copy, Debug)]
pub struct Notes {
    /// The most notes that a position has.
    pub most: usize,
    /// Changes a position as its notes say. There is at least one.
    pub read: fn(&mut Position, &[&str]) -> Result<(), PositionError>,
    /// The notes of a position.
    pub write: fn(&Position) -> Vec<String>,
}

impl Notes {
    /// The pit where a chain waits, and nothing else.
    pub const WAITING_CHAIN: Self = Self {
        most: 1,
        read: read_waiting_chain,
        write: write_waiting_chain,
    };
}

/// Functions cannot be compared, so two boards of one shape are equal whatever their notes say.
impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        self.most == other.most
    }
}

impl Eq for Notes {}

fn read_waiting_chain(position: &mut Position, notes: &[&str]) -> Result<(), PositionError> {
    let (Some(side), Some(pit)) = (position.mover(), position.layout.pit_named(notes[0])) else {
        return Err(PositionError::BadChain(notes[0].into()));
    };
    position.turn = Turn::Chain(side, pit);
    Ok(())
}

fn write_waiting_chain(position: &Position) -> Vec<String> {
    match position.turn {
        Turn::Chain(_, pit) => vec![pit.to_string()],
        _ => Vec::new(),
    }
}

impl Position {
    /// Reads a position of this board. Whether its game allows it is another matter.
    pub(crate) fn parse(layout: &'static Layout, text: &str) -> Result<Self, PositionError> {
        let holes = layout.holes().count();
        let found = text.split('-').count();
        if found <= holes || found > holes + 1 + layout.notes.most {
            return Err(PositionError::PartCount {
                pits: holes - 2,
                others: if layout.reserves {
                    "reserves"
                } else {
                    "stores"
                },
                found,
            });
        }
        let parts: Vec<&str> = text.split('-').map(str::trim).collect();
        let mut position = Self::empty(layout);
        for (hole, part) in layout.holes().zip(&parts) {
            position.read_hole(hole, part)?;
        }
        position.turn = match parts[holes] {
            "S" | "s" => Turn::Pick(Side::South),
            "N" | "n" => Turn::Pick(Side::North),
            "X" | "x" => Turn::Over,
            side => return Err(PositionError::BadSide(side.into())),
        };
        let notes = &parts[holes + 1..];
        if position.notes_its_result() {
            position.winner = read_result(notes)?;
        } else if !notes.is_empty() {
            (layout.notes.read)(&mut position, notes)?;
        }
        position.check_limits()?;
        Ok(position)
    }

    fn read_hole(&mut self, hole: Hole, part: &str) -> Result<(), PositionError> {
        let bad_count = || PositionError::BadCount(part.into());
        let (digits, letter) = match part.as_bytes().last() {
            Some(last) if last.is_ascii_alphabetic() => {
                let letter = char::from(last.to_ascii_uppercase());
                (&part[..part.len() - 1], Some(letter))
            }
            _ => (part, None),
        };
        let most = self.layout.max_seeds;
        let count = || {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(bad_count());
            }
            digits
                .parse()
                .map_err(|_| PositionError::TooManySeeds(most))
        };
        match (hole, letter) {
            (_, None) => self.set_seeds(hole, count()?),
            (Hole::Store(side), Some(DEBT)) if self.layout.max_debt > 0 => {
                self.debts[side.index()] = count()?;
            }
            (Hole::Store(_) | Hole::Reserve(_), Some(_)) => return Err(bad_count()),
            (_, Some(_)) => {
                let mut marks = self.layout.marks.iter();
                let &mark = marks
                    .find(|mark| mark.letter == letter)
                    .ok_or_else(bad_count)?;
                if mark.holds != Holds::Nothing {
                    self.set_seeds(hole, count()?);
                } else if !digits.is_empty() {
                    return Err(bad_count());
                }
                *self = self.with_mark(hole, mark);
            }
        }
        Ok(())
    }

    fn write_hole(&self, hole: Hole, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Hole::Store(side) = hole
            && self.score(side) < 0
        {
            return write!(f, "{}{DEBT}", -self.score(side));
        }
        if self.is_marked(hole) {
            for mark in self.marks_on(hole) {
                match (mark.letter, mark.holds) {
                    (Some(letter), Holds::Nothing) => return write!(f, "{letter}"),
                    (Some(letter), _) => return write!(f, "{}{letter}", self.seeds(hole)),
                    (None, _) => {}
                }
            }
        }
        write!(f, "{}", self.seeds(hole))
    }

    fn notes_its_result(&self) -> bool {
        self.turn == Turn::Over && !self.layout.has_stores()
    }
}

fn read_result(notes: &[&str]) -> Result<Option<Side>, PositionError> {
    match notes {
        ["S" | "s"] => Ok(Some(Side::South)),
        ["N" | "n"] => Ok(Some(Side::North)),
        ["D" | "d"] => Ok(None),
        _ => Err(PositionError::BadResult),
    }
}

const fn letter_of(side: Option<Side>, nobody: char) -> char {
    match side {
        Some(Side::South) => 'S',
        Some(Side::North) => 'N',
        None => nobody,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hole in self.layout.holes() {
            self.write_hole(hole, f)?;
            f.write_str("-")?;
        }
        write!(f, "{}", letter_of(self.mover(), 'X'))?;
        if self.notes_its_result() {
            return write!(f, "-{}", letter_of(self.winner, 'D'));
        }
        for note in (self.layout.notes.write)(self) {
            write!(f, "-{note}")?;
        }
        Ok(())
    }
}
