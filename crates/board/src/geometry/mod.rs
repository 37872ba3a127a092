//! Where everything on a board is, in units around its centre.
//!
//! Places are worked out as one player sees them from their seat: `along` the board to their right,
//! and `across` it towards them. They are then turned as a whole, so sowing runs the same way round
//! however the board lies. From the middle outwards each half has a lane, which may hold a store and
//! notes; then each row of pits with a strip for its counts; then a border.

mod heaps;
mod holes;
mod plane;
#[cfg(test)]
mod tests;

use mancala_record::BoardSet;
use mancala_rules::{Direction, Side, Stores};

pub use self::heaps::COUNTABLE;
pub use self::plane::{Area, Point, wobble};
use crate::svg::Chip;
use crate::{Appearance, Colours};

/// From one pit of a row to the next.
pub const PITCH: f32 = 132.0;
pub const THICKNESS: f32 = 15.0;
const HOLE_RADIUS: f32 = 57.0;
/// Half the width of a reserve, or of a store that lies along the board.
const TROUGH_RADIUS: f32 = 37.0;
/// The wood on either side of a hole.
const WALL: f32 = PITCH / 2.0 - HOLE_RADIUS;
/// How much longer than a round one a pit is at least, at each end, for seeds that lie in pairs.
const ROOM_FOR_PAIRS: f32 = 40.0;
/// How far each end of a boat reaches beyond where a plain board would stop.
pub const PROW: f32 = 58.0;
/// Room around the slab for its edge and shadow.
const SURROUND: f32 = 8.0;

/// The longest note, such as `+12.5`.
const LONG_NOTE: usize = 5;
/// The same in whole seeds.
const SHORT_NOTE: usize = 3;
/// The width of a pit, in CSS pixels, that a finger needs. A long note can be read at it too.
const FINGER: f32 = 45.0;

/// The panels take height, so the space on a screen in portrait may be a little wider than tall.
const UPRIGHT_FROM: f32 = 0.76;

/// The size of a text, in units, and the least that it may have on screen, in CSS pixels.
#[derive(Clone, Copy)]
struct TextSize {
    usual: f32,
    most: f32,
    least_pixels: f32,
}

const COUNT: TextSize = TextSize {
    usual: 29.0,
    most: 56.0,
    least_pixels: 15.0,
};
const CLEAR_COUNT: TextSize = TextSize {
    usual: 66.0,
    most: 72.0,
    least_pixels: 28.0,
};
const SMALL_TEXT: TextSize = TextSize {
    usual: 23.0,
    most: 56.0,
    least_pixels: 12.5,
};

impl TextSize {
    fn at(self, scale: f32) -> f32 {
        (self.least_pixels / scale)
            .ceil()
            .clamp(self.usual, self.most)
    }
}

/// The board's shape for the space that it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub appearance: Appearance,
    pub is_upright: bool,
    /// The font size of the pits' counts.
    pub count_size: f32,
    /// That of letters and notes.
    pub small_size: f32,
    /// How long a note may be.
    pub note_characters: usize,
    /// How much longer than wide the pits are at each end, to fill a space that is not a long strip.
    stretch: f32,
}

impl Geometry {
    /// The largest board for a space in CSS pixels.
    pub fn fitting(appearance: Appearance, space: (f32, f32)) -> Self {
        let geometry = Self::with_notes_of(LONG_NOTE, appearance, space);
        if PITCH * geometry.scale(space) < FINGER {
            return Self::with_notes_of(SHORT_NOTE, appearance, space);
        }
        geometry
    }

    pub const fn has_short_notes(&self) -> bool {
        self.note_characters == SHORT_NOTE
    }

    fn with_notes_of(note_characters: usize, appearance: Appearance, space: (f32, f32)) -> Self {
        let count = if appearance.is_clear {
            CLEAR_COUNT
        } else {
            COUNT
        };
        let mut geometry = Self {
            appearance,
            is_upright: space.1 > UPRIGHT_FROM * space.0,
            count_size: count.usual,
            small_size: SMALL_TEXT.usual,
            note_characters,
            stretch: 0.0,
        };
        // Larger text takes room from the board, which then makes the text smaller.
        for _ in 0..5 {
            let scale = geometry.scale(space);
            geometry.count_size = count.at(scale);
            geometry.small_size = SMALL_TEXT.at(scale);
        }
        let scale = geometry.scale(space);
        let spare = if geometry.is_upright {
            space.0 / scale - 2.0 * geometry.view().half_width
        } else {
            space.1 / scale - 2.0 * geometry.view().half_height
        };
        let pit_ends = 2.0 * f32::from(appearance.layout.rows());
        geometry.stretch = (spare / pit_ends)
            .floor()
            .clamp(0.0, geometry.most_stretch());
        geometry
    }

    /// An upright board stretches further, since its space is rarely a long strip.
    fn most_stretch(&self) -> f32 {
        match (self.appearance.colours, self.is_upright) {
            _ if self.appearance.layout.back_rows => 14.0,
            (Colours::None, false) => 18.0,
            (Colours::None, true) | (Colours::SunFor(_), false) => 30.0,
            (Colours::SunFor(_), true) => 64.0,
        }
    }

    /// All that is drawn: the slab, its edge and its shadow.
    pub fn view(&self) -> Area {
        let slab = self.slab().grown(SURROUND).lowered(THICKNESS / 2.0);
        Area {
            half_height: slab.half_height + THICKNESS / 2.0,
            ..slab
        }
    }

    /// CSS pixels to one unit, when the view is fitted into a space.
    pub fn scale(&self, (width, height): (f32, f32)) -> f32 {
        let view = self.view();
        (width.max(1.0) / view.half_width).min(height.max(1.0) / view.half_height) / 2.0
    }

    pub fn slab(&self) -> Area {
        let size = (self.half_length(), self.half_depth());
        self.area(Side::South, (0.0, 0.0), size)
    }

    /// Where the pits would be too small for a finger, they get the room of the prows.
    pub fn is_boat(&self) -> bool {
        let is_cramped = self.is_upright && self.has_short_notes();
        self.appearance.set == BoardSet::Cowries && !self.appearance.is_clear && !is_cramped
    }

    pub fn half_length(&self) -> f32 {
        let ends = self
            .end_radius()
            .map_or(0.0, |radius| 2.0 * (radius + WALL));
        let prow = if self.is_boat() { PROW } else { 0.0 };
        self.half_row_length() + ends + 18.0 + prow
    }

    pub fn half_depth(&self) -> f32 {
        let troughs = match self.appearance.layout.stores {
            Stores::OffTheBoard => 2.0 * (TROUGH_RADIUS + WALL),
            _ => 0.0,
        };
        self.half_rows_depth() + troughs + 17.0
    }

    pub fn half_row_length(&self) -> f32 {
        PITCH * f32::from(self.appearance.layout.columns) / 2.0
    }

    /// Half the width of the holes at the ends of the rows, if there are any.
    pub fn end_radius(&self) -> Option<f32> {
        let layout = self.appearance.layout;
        if layout.stores == Stores::AtTheEnds || layout.shared_ends {
            return Some(HOLE_RADIUS);
        }
        layout.reserves.then_some(TROUGH_RADIUS)
    }

    /// From the middle to beyond the counts of the outermost row.
    fn half_rows_depth(&self) -> f32 {
        self.half_lane() + f32::from(self.appearance.layout.rows() / 2) * self.row_depth()
    }

    fn row_depth(&self) -> f32 {
        let wall = if self.appearance.layout.back_rows {
            WALL
        } else {
            0.0
        };
        2.0 * self.pit_reach() + self.strip_depth() + wall
    }

    /// Half the length of a pit, across the board.
    fn pit_reach(&self) -> f32 {
        let pairs = f32::from(self.appearance.layout.seeds_in_pairs) * ROOM_FOR_PAIRS;
        HOLE_RADIUS + self.stretch + pairs
    }

    fn strip_depth(&self) -> f32 {
        let gap = if self.appearance.layout.back_rows {
            0.0
        } else {
            WALL
        };
        2.0 * self.half_across(2, self.count_size) + gap
    }

    /// How far the plate of so many characters reaches across the board.
    fn half_across(&self, characters: usize, font_size: f32) -> f32 {
        let (half_width, half_height) = Chip::half_size(characters, font_size);
        if self.is_upright {
            half_width
        } else {
            half_height
        }
    }

    fn has_middle_stores(&self) -> bool {
        self.appearance.layout.stores == Stores::InTheMiddle
    }

    fn half_lane(&self) -> f32 {
        if self.has_middle_stores() {
            // On an upright board a store's count is wider than the store.
            let store = TROUGH_RADIUS + WALL;
            let count = self.half_across(2, self.total_size()) + WALL / 2.0;
            return store + store.max(count) + 2.0 * self.half_note_strip();
        }
        WALL + 2.0 + self.half_note_strip()
    }

    /// The font size of notes. Those of a flat board stand side by side, a pit's width for each.
    pub fn note_size(&self) -> f32 {
        if self.is_upright {
            return self.small_size;
        }
        let (half_width, _) = Chip::half_size(self.note_characters, 1.0);
        self.small_size.min((PITCH / 2.0 / half_width).floor())
    }

    /// The strip at the inner end of the pits holds their notes, or else their numbers.
    fn half_note_strip(&self) -> f32 {
        if self.appearance.has_room_for_notes {
            self.half_across(self.note_characters, self.note_size())
        } else if self.has_middle_stores() {
            0.5 * self.small_size
        } else {
            0.0
        }
    }

    /// The screen point of a place given as `side` sees it from their seat.
    pub fn point(&self, side: Side, along: f32, across: f32) -> Point {
        let mut point = Point::new(along, across);
        if side != self.appearance.bottom {
            point = point.times(-1.0);
        }
        if self.is_upright {
            point = Point::new(-point.y, point.x);
        }
        point
    }

    /// The degrees by which a drawing is turned to lie as `side` sees it from their seat.
    pub fn rotation(&self, side: Side) -> u16 {
        let for_bottom = if self.is_upright { 90 } else { 0 };
        if side == self.appearance.bottom {
            for_bottom
        } else {
            for_bottom + 180
        }
    }

    /// The degrees by which an arrow that points right is turned to point in a player's direction.
    pub fn heading(&self, side: Side, direction: Direction) -> u16 {
        match direction {
            Direction::Right => self.rotation(side),
            Direction::Left => self.rotation(side) + 180,
        }
    }

    fn area(&self, side: Side, (along, across): (f32, f32), (long, deep): (f32, f32)) -> Area {
        let (half_width, half_height) = if self.is_upright {
            (deep, long)
        } else {
            (long, deep)
        };
        Area {
            centre: self.point(side, along, across),
            half_width,
            half_height,
        }
    }
}
