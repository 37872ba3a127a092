//! What differs on a numbered board: long pits with their seeds in pairs, and both stores lying
//! between the rows.

use mancala_rules::{Hole, Pit, Side};

use super::{Area, Geometry, PITCH, Point, Shape};

/// How much longer than a round one a pit is at least, on each side of its middle.
pub const PIT_LENGTHENING: f32 = 40.0;
const STORE_HALF_WIDTH: f32 = 35.0;
const STORE_SURROUND: f32 = 7.0;
const STORE_MIDDLE: f32 = STORE_HALF_WIDTH + STORE_SURROUND + 4.0;
/// From one pair of seeds to the next, while there is room.
const PAIR_PITCH: f32 = 39.0;
/// Any closer, and only the seeds' shadows would show.
const TIGHTEST_PITCH: f32 = 21.0;

impl Geometry {
    pub(super) fn half_row_length(&self) -> f32 {
        PITCH * f32::from(self.layout.columns) / 2.0
    }

    /// Half the room between the rows, for the stores and the pits' numbers.
    pub(super) fn half_middle(&self) -> f32 {
        2.0 * STORE_MIDDLE + self.label * 0.9 + 6.0
    }

    pub(super) fn middle_store(&self, side: Side) -> Area {
        let size = (self.half_row_length() - 9.0, STORE_HALF_WIDTH);
        self.area(side, (0.0, STORE_MIDDLE), size)
    }

    pub(super) fn middle_store_surround(&self, side: Side) -> Area {
        self.middle_store(side).grown(STORE_SURROUND)
    }

    /// A point of a store, so many counts' widths from its owner's right end.
    pub(super) fn in_middle_store(&self, side: Side, widths: f32) -> Point {
        let along = self.half_row_length() - 20.0 - widths * self.label * 2.4;
        self.turn(side, along, STORE_MIDDLE)
    }

    /// Where a pit's number stands: at its inner end.
    pub fn pit_number(&self, pit: Pit) -> Point {
        let across = self.half_middle() - self.label * 0.45 - 5.0;
        self.turn(pit.side(), self.pit_centre(pit).0, across)
    }

    /// Seeds two by two, so that an odd one stands alone.
    pub(super) fn pairs(&self, hole: Hole, seeds: usize) -> Vec<Point> {
        let place = |slot: usize| {
            let beside = [-1.0, 1.0][slot % 2];
            let onward = |room| pair_distance(slot / 2, seeds, room);
            match Shape::of(hole) {
                Shape::Pit(pit) => {
                    let (along, across) = self.pit_centre(pit);
                    let reach = self.pit_reach() - 35.0;
                    let across = across + reach - onward(2.0 * reach);
                    self.turn(pit.side(), along + 22.0 * beside, across)
                }
                Shape::Store(side) => {
                    let reach = self.half_row_length() - 42.0;
                    let along = onward(2.0 * reach - self.label * 2.9) - reach;
                    self.turn(side, along, STORE_MIDDLE + 15.0 * beside)
                }
            }
        };
        (0..seeds).map(place).collect()
    }
}

/// How far a pair lies from the first. Many close up, and still more lie in layers.
fn pair_distance(pair: usize, seeds: usize, room: f32) -> f32 {
    let pairs = seeds / 2;
    let is_odd = seeds % 2 == 1;
    let room = room - if is_odd { PAIR_PITCH } else { 0.0 };
    let in_a_layer = pairs.min(1 + (room / TIGHTEST_PITCH) as usize).max(1);
    let pitch = PAIR_PITCH.min(room / (in_a_layer - 1).max(1) as f32);
    if pair == pairs {
        return (pairs as f32 * PAIR_PITCH).min(room + PAIR_PITCH);
    }
    let in_the_gaps = (pair / in_a_layer % 2) as f32 / 2.0;
    (((pair % in_a_layer) as f32 + in_the_gaps) * pitch).min(room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_seed_stands_clear_of_any_number_of_pairs() {
        let room = 124.0;
        for seeds in (3..=243).step_by(2) {
            let odd = pair_distance(seeds / 2, seeds, room);
            let pairs = (0..seeds / 2).map(|pair| pair_distance(pair, seeds, room));
            assert!(odd <= room, "{seeds}");
            assert!(odd - pairs.fold(0.0, f32::max) >= PAIR_PITCH, "{seeds}");
        }
    }
}
