//! A board that is typed or pasted.

use mancala_rules::{Hole, PositionError, Rules, Variant};

use super::{BoardEntry, EntryError};

impl BoardEntry {
    pub(super) fn read(&mut self, text: &str) -> Result<(), EntryError> {
        let text: &str = &text.chars().map(narrowed).collect::<String>();
        let is_notation = text.contains('-') && text.contains(char::is_alphabetic);
        if is_notation {
            let notation = text.trim_matches(|c: char| !c.is_alphanumeric());
            *self = Self::of_position(self.rules, self.rules.parse_position(notation)?);
            return Ok(());
        }
        *self = self.cleared_for(self.rules);
        let counts = counts_in(text, self.rules)?;
        if counts.len() > self.holes.len() {
            return Err(EntryError::TooManyCounts(self.holes.len()));
        }
        let left_out = self.holes_left_out_by(counts.len());
        let mut counts = counts.into_iter();
        while let Some(hole) = self.current() {
            if left_out.contains(&hole) {
                self.give(0);
            } else if let Some(count) = counts.next() {
                self.give(count);
            } else {
                break;
            }
        }
        Ok(())
    }

    /// A text may have just the pits, or the pits and the shared ends.
    fn holes_left_out_by(&self, counts: usize) -> Vec<Hole> {
        let mut left_out = Vec::from_iter(self.holes.iter().map(|&(hole, _)| hole));
        left_out.retain(|hole| hole.pit().is_none());
        if counts + left_out.len() != self.holes.len() {
            left_out.retain(|hole| !matches!(hole, Hole::SharedEnd(_)));
        }
        if counts + left_out.len() != self.holes.len() {
            left_out.clear();
        }
        left_out
    }
}

/// The keyboards of East Asia type wide twins of ASCII's characters.
fn narrowed(character: char) -> char {
    if !('！'..='～').contains(&character) {
        return character;
    }
    let distance = u32::from('！') - u32::from('!');
    char::from_u32(u32::from(character) - distance).unwrap_or(character)
}

/// Any punctuation stands between counts, but a minus sign is not passed over.
fn counts_in(text: &str, rules: Rules) -> Result<Vec<u8>, PositionError> {
    let mut counts = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric() && c != '-') {
        let is_negative = word.starts_with('-') && word != "-";
        if is_negative || !word.chars().all(|c| c.is_ascii_digit() || c == '-') {
            return Err(PositionError::BadCount(word.into()));
        }
        for digits in word.split('-').filter(|it| !it.is_empty()) {
            let too_many = PositionError::TooManySeeds(rules.layout().max_seeds);
            counts.push(digits.parse().or(Err(too_many))?);
        }
    }
    Ok(counts)
}
