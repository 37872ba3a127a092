//! A game that only tests know, on a board that no other has. This file is all there is of it.

use mancala_rules::{
    Event, Hole, Layout, Outcome, Position, Reason, Side, Sink, Sowing, Sweep, Turn, Variant,
};

/// Two rows of nine pits, with nine seeds in each. A last seed in the store earns a free turn, and
/// one that makes an opponent's pit even captures it. An empty row ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toy;

static BOARD: Layout = Layout {
    sown_stores: true,
    max_seeds: 255,
    ..Layout::new(9)
};

impl Variant for Toy {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        9
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let seeds = position.lift(side, origin, sink);
        match position.sow(side, origin.into(), seeds, sink) {
            Hole::Store(_) if !position.has_empty_row() => {
                sink.record(Event::FreeTurn {
                    side,
                    rule: "store",
                });
                return Turn::Pick(side);
            }
            Hole::Pit(pit) if pit.side() != side && position.pit(pit).is_multiple_of(2) => {
                position.capture(pit.into(), side, "harvest", sink);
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
