//! A game that only tests know, on a board that no other has. This file is all there is of it.

use mancala_games::{
    CaptureKind, Event, Hole, Layout, Outcome, Pit, Position, Reason, Side, Sink, Sweep, Turn,
    Variant,
};

/// Two rows of nine pits, with nine seeds in each. A last seed in the store earns a free turn, and
/// one that makes an opponent's pit even captures it. An empty row ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toy;

impl Variant for Toy {
    fn layout(self) -> Layout {
        Layout {
            max_seeds: 255,
            ..Layout::new(9).with_sown_stores()
        }
    }

    fn seeds(self) -> u8 {
        9
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let hand = position.lift(origin, sink);
        match position.sow(Hole::Pit(origin), hand, side, sink) {
            Hole::Store(_) if !position.has_empty_row() => {
                sink.record(Event::FreeTurn);
                return Turn::Pick(side);
            }
            Hole::Pit(pit) if pit.side() != side && position.pit(pit).is_multiple_of(2) => {
                position.capture(pit, side, CaptureKind::Harvest, sink);
            }
            _ => {}
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let over = position.has_empty_row();
        over.then(|| position.finish(Reason::EmptyRow, Sweep::OwnRows, sink))
    }
}
