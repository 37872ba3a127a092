//! Where each hole lies, with its count and all else that belongs to it.

use mancala_record::BoardSet;
use mancala_rules::{Course, Direction, Hole, Pit, Row, Side, Stores};

use super::{Area, Geometry, HOLE_RADIUS, PITCH, Point, TROUGH_RADIUS, WALL};
use crate::svg::{Chip, ROUND};

const SQUARE_CORNER: f32 = 13.0;
/// The largest font size that the count of a narrow hole has room for.
const TROUGH_COUNT: f32 = 54.0;

/// A hole as its player sees it from their seat.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub side: Side,
    pub along: f32,
    pub across: f32,
    pub half_length: f32,
    pub half_depth: f32,
}

impl Placement {
    /// Whether it lies along the board, and so has its count at its end.
    pub fn is_lengthwise(self) -> bool {
        self.half_length > self.half_depth
    }
}

const fn side_of(hole: Hole) -> Side {
    match hole {
        Hole::Pit(pit) => pit.side(),
        Hole::Store(side) | Hole::Reserve(side) | Hole::SharedEnd(side) => side,
        _ => Side::South,
    }
}

impl Geometry {
    /// 1 if a player's pits are named from their left, and -1 if from their right.
    pub(super) fn onward(&self) -> f32 {
        match self.appearance.layout.course {
            Course::Clockwise => -1.0,
            _ => 1.0,
        }
    }

    pub(super) fn placement(&self, hole: Hole) -> Placement {
        let side = side_of(hole);
        let trough = |across| {
            let start = WALL - self.half_row_length();
            let end = self.trough_total_along() - self.room_for_total() / 2.0 - WALL;
            Placement {
                side,
                along: self.onward() * (start + end) / 2.0,
                across,
                half_length: (end - start) / 2.0,
                half_depth: TROUGH_RADIUS,
            }
        };
        match (hole, self.appearance.layout.stores) {
            (Hole::Pit(pit), _) => self.pit_placement(pit),
            (Hole::Store(_), Stores::InTheMiddle) => trough(TROUGH_RADIUS + WALL),
            (Hole::Store(_), Stores::OffTheBoard) => {
                trough(self.half_rows_depth() + WALL + TROUGH_RADIUS)
            }
            _ => {
                let radius = self.end_radius().unwrap_or(HOLE_RADIUS);
                // It leaves room at its owner's end for a count that is larger than a pit's.
                let room = self.half_across(2, self.total_size()) + WALL / 2.0;
                let far = self.half_rows_depth() - self.strip_depth();
                let near = far.min(self.total_across() - room);
                Placement {
                    side,
                    along: self.onward() * (self.half_row_length() + WALL + radius),
                    across: (near - far) / 2.0,
                    half_length: radius,
                    half_depth: (near + far) / 2.0,
                }
            }
        }
    }

    fn pit_placement(&self, pit: Pit) -> Placement {
        let from_first = PITCH * (pit.column() as f32 + 0.5);
        let rows_before = f32::from(pit.row() == Row::Back);
        Placement {
            side: pit.side(),
            along: self.onward() * (from_first - self.half_row_length()),
            across: self.half_lane() + rows_before * self.row_depth() + self.pit_reach(),
            half_length: HOLE_RADIUS,
            half_depth: self.pit_reach(),
        }
    }

    /// The font size of the count of a hole that is not a pit.
    pub fn total_size(&self) -> f32 {
        let layout = self.appearance.layout;
        if layout.reserves {
            return self.count_size.min(TROUGH_COUNT);
        }
        if self.appearance.is_clear && layout.stores == Stores::AtTheEnds {
            return self.count_size;
        }
        (self.count_size + 8.0).min(TROUGH_COUNT)
    }

    /// What a trough gives up of its length for its count.
    fn room_for_total(&self) -> f32 {
        2.0 * (Chip::half_size(3, self.total_size()).0 + WALL)
    }

    /// Where that count stands. Outside the rows it goes beyond them, clear of the last pit's pointer.
    fn trough_total_along(&self) -> f32 {
        if self.appearance.layout.stores == Stores::OffTheBoard {
            return self.half_row_length() + WALL;
        }
        self.half_row_length() - self.room_for_total() / 2.0
    }

    /// The hollow. On a clear board, a pit's takes in its count.
    pub fn hole(&self, hole: Hole) -> Area {
        let mut placement = self.placement(hole);
        if self.appearance.is_clear && hole.pit().is_some() {
            placement.across += self.strip_depth() / 2.0;
            placement.half_depth += self.strip_depth() / 2.0;
        }
        let size = (placement.half_length, placement.half_depth);
        self.area(placement.side, (placement.along, placement.across), size)
    }

    /// The radius of a hole's corners.
    pub fn corner(&self, hole: Hole) -> f32 {
        let Hole::Pit(pit) = hole else {
            return ROUND;
        };
        let square_column = self.appearance.layout.square_column.map(usize::from);
        let is_square = pit.row() == Row::Front && square_column == Some(pit.column());
        if is_square {
            SQUARE_CORNER
        } else if self.appearance.is_clear {
            3.0 * SQUARE_CORNER
        } else if self.appearance.set == BoardSet::Chalk {
            SQUARE_CORNER
        } else {
            ROUND
        }
    }

    /// What a finger may hit to pick a pit: the pit, its count and the wood around them.
    pub fn target(&self, pit: Pit) -> Area {
        self.part_of_cell(pit, -0.5, 0.5)
    }

    /// The half of that on one hand, where a mouse picks that direction. A screen reader's click
    /// falls between the two.
    pub fn half_target(&self, pit: Pit, direction: Direction) -> Area {
        self.part_of_cell(pit, 0.03 * sign(direction), 0.5 * sign(direction))
    }

    /// The place of the neighbour on one hand, where the button for that direction lies.
    pub fn arrow_target(&self, pit: Pit, direction: Direction) -> Area {
        self.part_of_cell(pit, 0.5 * sign(direction), 1.5 * sign(direction))
    }

    pub fn arrow(&self, pit: Pit, direction: Direction) -> Point {
        let placement = self.pit_placement(pit);
        self.point(
            placement.side,
            placement.along + 0.92 * PITCH * sign(direction),
            placement.across,
        )
    }

    /// The depth of a pit's row, between two places that are so many pits to its right.
    fn part_of_cell(&self, pit: Pit, from: f32, to: f32) -> Area {
        let placement = self.pit_placement(pit);
        let inner = placement.across - placement.half_depth - WALL;
        let is_outermost = pit.row() != Row::Front;
        let outer = inner + self.row_depth() + if is_outermost { 2.0 * WALL } else { 0.0 };
        let centre = (
            placement.along + PITCH * (from + to) / 2.0,
            (inner + outer) / 2.0,
        );
        let size = (PITCH * (to - from).abs() / 2.0, (outer - inner) / 2.0);
        self.area(placement.side, centre, size)
    }

    /// Where a hole's count stands, clear of its seeds.
    pub fn count(&self, hole: Hole) -> Point {
        let placement = self.placement(hole);
        match hole {
            Hole::Pit(pit) => self.beside_count(pit, 0.0),
            _ if placement.is_lengthwise() => {
                let along = self.onward() * self.trough_total_along();
                self.point(placement.side, along, placement.across)
            }
            _ => self.point(placement.side, placement.along, self.total_across()),
        }
    }

    /// The count of a hole at an end stands in line with those of the outermost row.
    fn total_across(&self) -> f32 {
        let wall = if self.appearance.layout.back_rows {
            WALL
        } else {
            0.0
        };
        self.half_rows_depth() - wall - self.half_across(2, self.count_size)
    }

    /// A point of the strip, so far to the right of a pit's count.
    fn beside_count(&self, pit: Pit, right: f32) -> Point {
        let placement = self.pit_placement(pit);
        let strip_end = placement.across + placement.half_depth + self.strip_depth();
        let inset = if self.appearance.is_clear { 12.0 } else { 0.0 };
        let across = strip_end - self.half_across(2, self.count_size) - inset;
        self.point(placement.side, placement.along + right, across)
    }

    /// Where a mark points from a played pit's count, in the way that it was sown.
    pub fn after_count(&self, pit: Pit, direction: Direction) -> Point {
        self.beside_count(pit, sign(direction) * self.half_count_along())
    }

    /// The way that a pit is sown when a move names none.
    pub fn usual_direction(&self) -> Direction {
        if self.onward() > 0.0 {
            Direction::Right
        } else {
            Direction::Left
        }
    }

    fn half_count_along(&self) -> f32 {
        let (half_width, half_height) = Chip::half_size(2, self.count_size);
        if self.is_upright {
            half_height
        } else {
            half_width
        }
    }

    /// Whether a small board of four rows has room for only the number of each column.
    pub const fn has_short_labels(&self) -> bool {
        self.appearance.layout.back_rows && !self.is_upright && self.has_short_notes()
    }

    /// Where a pit's letter or number stands.
    pub fn label(&self, pit: Pit) -> Point {
        if self.has_middle_stores() && !self.appearance.has_room_for_notes {
            return self.note(pit);
        }
        if self.appearance.is_clear {
            let placement = self.pit_placement(pit);
            return self.point(
                placement.side,
                placement.along,
                self.half_rows_depth() + 2.0,
            );
        }
        let is_long = self.appearance.layout.back_rows && !self.has_short_labels();
        let characters = if is_long && !self.is_upright {
            2.0
        } else {
            1.2
        };
        let apart = self.half_count_along() + 0.36 * characters * self.small_size;
        self.beside_count(pit, -self.onward() * apart)
    }

    /// Where a note on a pit stands: in the lane, or on a pit that is far from the lane.
    pub fn note(&self, pit: Pit) -> Point {
        let placement = self.pit_placement(pit);
        let across = if pit.row() == Row::Back {
            placement.across
        } else if self.has_middle_stores() {
            self.half_lane() - self.half_note_strip() - WALL / 2.0
        } else {
            0.0
        };
        self.point(placement.side, placement.along, across)
    }

    /// Where a hand's way runs past a hole: along its inner lip, so as to cover no seed.
    pub fn lip(&self, hole: Hole) -> Point {
        let placement = self.placement(hole);
        match hole {
            Hole::Pit(pit) => {
                // With four rows a hand goes round its own two.
                let outwards = if pit.row() == Row::Front { 1.0 } else { -1.0 };
                let across = placement.across + outwards * (placement.half_depth - 3.0);
                self.point(placement.side, placement.along, across)
            }
            _ if placement.is_lengthwise() => self.count(hole),
            _ => self.point(
                placement.side,
                placement.along - self.onward() * (placement.half_length - 3.0),
                0.0,
            ),
        }
    }

    /// The point at the edge of a pit's cell that a pointer touches.
    pub fn beyond_count(&self, pit: Pit) -> Point {
        let placement = self.pit_placement(pit);
        self.point(
            placement.side,
            placement.along,
            placement.across + placement.half_depth + self.strip_depth(),
        )
    }

    /// Where the emblem lies, on the floor of a hole that is not a pit.
    pub fn emblem(&self, hole: Hole) -> Point {
        self.towards_count(hole, 1.0)
    }

    /// Where a reward or a gain stands: at the end of the hole that is far from its count.
    pub fn sign(&self, hole: Hole) -> Point {
        let is_lengthwise = self.placement(hole).is_lengthwise();
        self.towards_count(hole, if is_lengthwise { 0.7 } else { -1.0 })
    }

    /// A point between the two round ends of a long hole, from -1 at the far one to 1 by its count.
    fn towards_count(&self, hole: Hole, share: f32) -> Point {
        let placement = self.placement(hole);
        let distance = share * (placement.half_length - placement.half_depth).abs();
        if placement.is_lengthwise() {
            self.point(
                placement.side,
                placement.along + self.onward() * distance,
                placement.across,
            )
        } else {
            self.point(placement.side, placement.along, placement.across + distance)
        }
    }

    /// The hand, when it is above a hole. It keeps to the inner side, so that seeds are seen to land.
    pub fn hand(&self, hole: Hole) -> Point {
        let centre = self.hole(hole).centre;
        centre.towards(self.lip(hole), 1.15).raised(18.0)
    }
}

/// How a direction counts along the board.
const fn sign(direction: Direction) -> f32 {
    match direction {
        Direction::Left => -1.0,
        Direction::Right => 1.0,
    }
}
