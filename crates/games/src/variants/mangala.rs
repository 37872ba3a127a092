//! Mangala, as Turkey's schools play it.

use crate::options::Options;
use crate::{
    CaptureKind, Event, Hole, Layout, Outcome, Pit, Position, Reason, Side, Sink, Sweep, Turn,
    Variant,
};

/// The game. It has no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mangala;

impl Options for Mangala {}

impl Variant for Mangala {
    fn layout(self) -> Layout {
        Layout::new(6).with_sown_stores()
    }

    fn seeds(self) -> u8 {
        4
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let hand = position.lift_leaving_one(origin, sink);
        match position.sow(Hole::Pit(origin), hand, side, sink) {
            Hole::Store(_) if !position.has_empty_row() => {
                sink.record(Event::FreeTurn);
                return Turn::Pick(side);
            }
            Hole::Pit(pit) if pit.side() != side && position.pit(pit).is_multiple_of(2) => {
                position.capture(pit, side, CaptureKind::Even, sink);
            }
            Hole::Pit(pit) if pit.side() == side && position.pit(pit) == 1 => {
                let facing = self.layout().facing(pit);
                if position.pit(facing) > 0 {
                    position.capture(pit, side, CaptureKind::EmptyPit, sink);
                    position.capture(facing, side, CaptureKind::EmptyPit, sink);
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
