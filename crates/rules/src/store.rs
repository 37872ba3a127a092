//! The store family: Bantumi, Kalah and Avalanche.

use crate::{
    Capture, Chain, Event, FreeTurn, Hole, Pit, Position, Reason, Side, Sink, StoreOptions, Turn,
};

impl StoreOptions {
    /// Sows from `origin`, through any forced chain, and sets the next turn.
    pub(crate) fn sow(
        self,
        position: &mut Position,
        side: Side,
        origin: Pit,
        sink: &mut impl Sink,
    ) {
        sink.hear(match position.turn {
            Turn::Chain(..) => Event::Relay(origin),
            _ => Event::Lift(origin),
        });
        let mut last = sow_lap(position, side, origin, sink);
        while let Hole::Pit(pit) = last
            && self.chain == Chain::Forced
            && position.pit(pit) > 1
        {
            sink.hear(Event::Relay(pit));
            last = sow_lap(position, side, pit, sink);
        }
        position.turn = Turn::Pick(side.opponent());
        match last {
            Hole::Store(_) => {
                if self.free_turn == FreeTurn::On && !position.has_empty_row() {
                    position.turn = Turn::Pick(side);
                    sink.hear(Event::FreeTurn);
                }
            }
            Hole::Pit(pit) if position.pit(pit) > 1 => {
                if self.chain == Chain::Optional {
                    position.turn = Turn::Chain(side, pit);
                }
            }
            Hole::Pit(pit) => {
                if pit.side() == side && self.captures(position.pit(pit.facing())) {
                    position.capture(pit, side, sink);
                    position.capture(pit.facing(), side, sink);
                }
            }
        }
    }

    fn captures(self, facing_seeds: u8) -> bool {
        match self.capture {
            Capture::Always => true,
            Capture::Facing => facing_seeds > 0,
            Capture::Off => false,
        }
    }
}

/// Sows the seeds of one pit, and returns where the last one fell.
fn sow_lap(position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Hole {
    let (mut pit, mut hole) = (origin, Hole::Pit(origin));
    for _ in 0..position.take(origin) {
        if hole == Hole::Pit(pit) && pit.side() == side && pit.pits_to_row_end() == 0 {
            hole = Hole::Store(side);
        } else {
            pit = pit.next();
            hole = Hole::Pit(pit);
        }
        position.drop_seed(hole, sink);
    }
    hole
}

pub(crate) fn settle(position: &mut Position, sink: &mut impl Sink) -> Option<Reason> {
    position.has_empty_row().then(|| {
        position.count_own_rows(sink);
        Reason::EmptyRow
    })
}
