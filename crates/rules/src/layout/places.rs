//! Where each hole lies, for whoever draws a board.

use super::{Course, Layout, Stores};
use crate::{Direction, Hole, Pit, Row, Side};

/// Where a hole lies, as South sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// In the grid of pits.
    Grid {
        /// From 0, the row nearest to South.
        row: u8,
        /// From 0, at South's left.
        column: u8,
    },
    /// Beyond the rows, at South's left or right.
    End(Direction),
    /// Between the rows, in this player's half.
    Middle(Side),
    /// Off the board, in front of this player.
    Beside(Side),
}

impl Layout {
    /// The rows of both players together.
    pub const fn rows(&self) -> u8 {
        if self.back_rows { 4 } else { 2 }
    }

    /// Whether it has more across it than two rows of pits.
    pub const fn is_deep(&self) -> bool {
        self.back_rows || !matches!(self.stores, Stores::AtTheEnds)
    }

    /// Where a hole of this board lies.
    ///
    /// ```
    /// use mancala_rules::{Direction, Hole, Place, Preset, Side, Variant};
    ///
    /// let mirrored = Preset::Congkak.rules().layout();
    /// let first = mirrored.pit_named("A").unwrap();
    /// assert_eq!(mirrored.place(first.into()), Place::Grid { row: 0, column: 6 });
    /// assert_eq!(mirrored.place(Hole::Store(Side::South)), Place::End(Direction::Left));
    /// ```
    pub fn place(&self, hole: Hole) -> Place {
        match (hole, self.stores) {
            (Hole::Pit(pit), _) => self.place_in_grid(pit),
            (Hole::SharedEnd(side), _) | (Hole::Store(side), Stores::AtTheEnds) => {
                Place::End(self.end_of_row(side))
            }
            (Hole::Store(side), Stores::InTheMiddle) => Place::Middle(side),
            (Hole::Store(side) | Hole::Reserve(side), _) => Place::Beside(side),
        }
    }

    fn place_in_grid(&self, pit: Pit) -> Place {
        let from_owner = u8::from(pit.row == Row::Front);
        let row = match pit.side {
            Side::South => from_owner,
            Side::North => self.rows() - 1 - from_owner,
        };
        let column = match self.end_of_row(pit.side) {
            Direction::Right => pit.column,
            Direction::Left => self.columns - 1 - pit.column,
        };
        Place::Grid { row, column }
    }

    /// Where South sees the last pit of a player's row.
    fn end_of_row(&self, side: Side) -> Direction {
        let is_mirrored = self.course == Course::Clockwise;
        if (side == Side::North) == is_mirrored {
            Direction::Right
        } else {
            Direction::Left
        }
    }
}
