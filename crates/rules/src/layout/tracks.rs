//! The ring of holes that each player sows round.

use std::iter::successors;

use super::Layout;
use crate::{Direction, Hole, Pit, Row, Side};

/// One of the two ways round a [track](Layout::track).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    /// In the order of the track.
    Forward,
    /// Against it.
    Backward,
}

impl Way {
    /// The way round that a hand goes when it sets off from `pit` towards its owner's left or right.
    pub const fn of(pit: Pit, direction: Direction) -> Self {
        match (pit.row, direction) {
            (Row::Back, Direction::Left) => Self::Forward,
            (Row::Back, Direction::Right) | (_, Direction::Left) => Self::Backward,
            (_, Direction::Right) => Self::Forward,
        }
    }
}

impl Layout {
    /// The holes that `mover` sows into, once round from their first pit.
    ///
    /// ```
    /// use mancala_rules::{Preset, Side, Variant};
    ///
    /// let track = Preset::Bao.rules().layout().track(Side::South);
    /// let names: Vec<String> = track.map(|hole| hole.to_string()).collect();
    /// assert_eq!(names[6..10], ["A7", "A8", "B8", "B7"]);
    /// ```
    pub fn track(&self, mover: Side) -> impl Iterator<Item = Hole> + Clone {
        let first = Hole::Pit(self.first_pit(mover));
        successors(Some(first), move |&hole| {
            let next = self.next(hole, mover);
            (next != first).then_some(next)
        })
    }

    /// The hole after `hole` on the track of `mover`, going either way.
    #[inline]
    pub fn step(&self, hole: Hole, mover: Side, way: Way) -> Hole {
        match way {
            Way::Forward => self.next(hole, mover),
            Way::Backward => self.previous(hole, mover),
        }
    }

    /// The hole after `hole` on the track of `mover`, going forward.
    #[inline(always)]
    pub fn next(&self, hole: Hole, mover: Side) -> Hole {
        let pit = match hole {
            Hole::Pit(pit) => pit,
            Hole::Store(side) | Hole::SharedEnd(side) | Hole::Reserve(side) => {
                return self.first_pit(side.opponent()).into();
            }
        };
        match pit.row {
            Row::Back => leftwards(pit),
            _ if pit.column + 1 < self.columns => pit.in_column(pit.column + 1).into(),
            Row::Front => in_other_row(pit),
            Row::Only => match self.after_row(pit.side, mover) {
                Some(hole) => hole,
                None => self.first_pit(pit.side.opponent()).into(),
            },
        }
    }

    #[inline]
    fn previous(&self, hole: Hole, mover: Side) -> Hole {
        let last_pit = |side| Hole::Pit(self.first_pit(side).in_column(self.columns - 1));
        let pit = match hole {
            Hole::Pit(pit) => pit,
            Hole::Store(side) | Hole::SharedEnd(side) | Hole::Reserve(side) => {
                return last_pit(side);
            }
        };
        match pit.row {
            Row::Back if pit.column + 1 < self.columns => pit.in_column(pit.column + 1).into(),
            Row::Back => in_other_row(pit),
            Row::Only if pit.column == 0 => {
                let other = pit.side.opponent();
                self.after_row(other, mover).unwrap_or(last_pit(other))
            }
            Row::Only | Row::Front => leftwards(pit),
        }
    }

    /// The hole between the only row of `side` and the other, if `mover` sows into one.
    #[inline]
    fn after_row(&self, side: Side, mover: Side) -> Option<Hole> {
        if self.shared_ends {
            return Some(Hole::SharedEnd(side));
        }
        (self.sown_stores && side == mover).then_some(Hole::Store(side))
    }
}

/// The pit to the owner's left, or at the end of one of two rows the pit beside it in the other.
#[inline]
fn leftwards(pit: Pit) -> Hole {
    match pit.column.checked_sub(1) {
        Some(column) => pit.in_column(column).into(),
        None => in_other_row(pit),
    }
}

#[inline]
fn in_other_row(pit: Pit) -> Hole {
    let row = match pit.row {
        Row::Back => Row::Front,
        _ => Row::Back,
    };
    Hole::Pit(Pit { row, ..pit })
}
