//! The position that the counts so far stand for.

use mancala_rules::{Game, Hole, Position, PositionError, Side, Variant};

use super::BoardEntry;

impl BoardEntry {
    /// Whether the player's row alone has been given, and stands for both, as at any start.
    pub fn is_mirrored(&self) -> bool {
        let fits_a_start = |&(hole, count): &(Hole, Option<u8>)| match hole.pit() {
            Some(pit) => count.is_some() == (pit.side() == Side::South),
            None => count.unwrap_or(0) == 0,
        };
        let counts = self.holes.iter().filter_map(|&(_, count)| count);
        let seeds: u32 = counts.map(u32::from).sum();
        let has_empty_pit =
            (self.holes.iter()).any(|&(hole, count)| hole.pit().is_some() && count == Some(0));
        let has_usual_total = 2 * seeds == u32::from(self.rules.start().total_seeds());
        self.rules.suits_shuffle()
            && (has_usual_total || !has_empty_pit)
            && !self.is_correcting
            && self.holes.iter().all(fits_a_start)
            && 2 * seeds <= self.rules.layout().max_seeds.into()
    }

    fn seeds_of(&self, hole: Hole) -> u8 {
        if let Some(count) = self.count_of(hole) {
            return count;
        }
        if self.keeps_base() {
            return self.base.seeds(hole);
        }
        if self.is_mirrored()
            && let Some(pit) = hole.pit()
            && let Some(twin) = self.rules.layout().pit(Side::South, pit.column())
        {
            return self.count_of(twin.into()).unwrap_or(0);
        }
        0
    }

    pub(super) fn filled(&self) -> Result<Position, PositionError> {
        let seeds = |hole| self.seeds_of(hole);
        // Only a start is opened by both players at once.
        let start = self.rules.start();
        let is_opening = |position: &Position| {
            self.rules.hides_choice(&start) && position.seeds_in_play() == position.total_seeds()
        };
        // A position from notation or from a game may have more to it than seeds and marks.
        if self.keeps_base() && self.base != self.base.afresh() {
            if !self.has_counts() && self.is_possible(self.base) {
                return Ok(self.base);
            }
            let corrected = self.base.with_seeds(seeds)?;
            if !is_opening(&self.base) && self.is_possible(corrected) {
                return Ok(corrected);
            }
        }
        let mut position = self.base.afresh().with_seeds(seeds)?;
        if is_opening(&position) && !position.has_empty_row() {
            position = start.with_seeds(seeds)?;
        }
        self.rules.allows_position(&position)?;
        Ok(position)
    }

    fn is_possible(&self, position: Position) -> bool {
        Game::from_position(self.rules, position).is_ok()
    }
}
