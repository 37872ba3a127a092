//! A board that is typed or pasted.

use mancala_rules::{Game, Holds, Hole, Position, PositionError, Rules, Variant};

use super::{BoardEntry, EntryError};

/// More are counts that have been run together.
const MOST_DIGITS: usize = 3;

impl BoardEntry {
    pub(super) fn read(&mut self, text: &str, typed_over: Position) -> Result<(), EntryError> {
        let text: &str = &text.chars().map(narrowed).collect::<String>();
        let is_notation = text.contains('-') && text.contains(char::is_alphabetic);
        if is_notation {
            let notation = text.trim_matches(|c: char| !c.is_alphanumeric());
            let game = Game::from_text(self.rules, notation)?;
            *self = Self::of_position(self.rules, game.start());
            return Ok(());
        }
        let counts = counts_in(text, self.rules)?;
        if counts.len() > self.holes.len() {
            return Err(EntryError::TooManyCounts(self.holes.len()));
        }
        // Notation that lacks its last letter has the holes in another order.
        let has_only_dashes = text.split('-').count() == counts.len() && !text.contains(" -");
        if counts.len() == self.holes.len() && has_only_dashes {
            return Err(EntryError::Unclear);
        }
        *self = self.cleared_for(self.rules);
        self.typed_over = Some(typed_over);
        self.give_all(&counts);
        let start = self.rules.start();
        let is_start = |&(hole, count): &(Hole, Option<u8>)| count == Some(start.seeds(hole));
        if !counts.is_empty() && !self.holes.iter().all(is_start) {
            self.take_marks_of(&typed_over);
        }
        Ok(())
    }

    fn give_all(&mut self, counts: &[u8]) {
        let left_out = self.holes_left_out_by(counts.len());
        let mut counts = counts.iter().copied();
        while let Some(hole) = self.current() {
            if left_out.contains(&hole) {
                self.give(0);
            } else if let Some(count) = counts.next() {
                self.give(count);
            } else {
                break;
            }
        }
    }

    /// Counts do not tell of a tuzdyk, a house or a mandarin.
    fn take_marks_of(&mut self, board: &Position) {
        for (hole, mark) in self.rules.start().marks() {
            self.base = self.base.without_mark(hole, mark);
        }
        for (hole, mark) in board.marks() {
            let has_seeds = self.count_of(hole).is_some_and(|count| count > 0);
            let fits = mark.holds != Holds::Nothing || !has_seeds;
            // One without a letter lasts for a single move.
            if fits && mark.letter.is_some() {
                self.base = self.base.with_mark(hole, mark);
            }
        }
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
fn counts_in(text: &str, rules: Rules) -> Result<Vec<u8>, EntryError> {
    let mut counts = Vec::new();
    let mut lone_dashes = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric() && c != '-') {
        if word == "-" {
            lone_dashes.push(counts.len());
            continue;
        }
        if word.starts_with('-') || !word.chars().all(|c| c.is_ascii_digit() || c == '-') {
            return Err(PositionError::BadCount(word.into()).into());
        }
        for digits in word.split('-').filter(|it| !it.is_empty()) {
            if digits.len() > MOST_DIGITS {
                return Err(EntryError::Unclear);
            }
            let too_many = PositionError::TooManySeeds(rules.layout().max_seeds);
            counts.push(digits.parse().or(Err(too_many))?);
        }
    }
    // Elsewhere a dash may stand for an empty pit.
    let is_between_rows = counts.len() % 2 == 0 && lone_dashes == [counts.len() / 2];
    let is_between_all = lone_dashes == Vec::from_iter(1..counts.len());
    if !lone_dashes.is_empty() && !is_between_rows && !is_between_all {
        return Err(EntryError::Unclear);
    }
    Ok(counts)
}
