//! Mangala, as Turkey's schools play it.

use super::store::{BOARD, EMPTY_PIT};
use crate::options::Options;
use crate::{
    Event, Hole, Layout, Outcome, Position, Reason, Side, Sink, Sowing, Sweep, Turn, Variant,
};

/// The game. It has no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mangala;

impl Mangala {
    pub(crate) const MANGALA: Self = Self;
}

impl Options for Mangala {}

impl Variant for Mangala {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        4
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let seeds = position.lift_leaving_one(side, origin, sink);
        let last = position.sow(side, origin.into(), seeds, sink);
        match last {
            Hole::Store(_) if !position.has_empty_row() => {
                sink.record(Event::FreeTurn {
                    side,
                    rule: "store",
                });
                return Turn::Pick(side);
            }
            Hole::Pit(pit) if pit.side != side && position.pit(pit).is_multiple_of(2) => {
                position.capture(last, side, "even", sink);
            }
            Hole::Pit(pit) if pit.side == side && position.pit(pit) == 1 => {
                let facing = BOARD.facing(pit);
                if position.pit(facing) > 0 {
                    position.capture(last, side, EMPTY_PIT, sink);
                    position.capture(facing.into(), side, EMPTY_PIT, sink);
                }
            }
            _ => {}
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let is_empty = |&side: &Side| position.row_seeds(side) == 0;
        let emptied = Side::BOTH.into_iter().find(is_empty)?;
        Some(position.finish(Reason::EmptyRow, Sweep::All(emptied), sink))
    }
}
