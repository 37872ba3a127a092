//! Togyzkumalak and Bestemshe: the games that capture even pits into a store called the kazan.

use crate::options::Options;
use crate::{
    CaptureKind, Hole, Layout, Outcome, Pit, Position, Reason, Side, Sink, Sweep, Turn, Variant,
};

/// A game of this family. They have no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KazanGame {
    /// Nine pits of nine seeds, with tuzdyks.
    Togyzkumalak,
    /// Five pits of five, without.
    Bestemshe,
}

impl Options for KazanGame {}

impl Variant for KazanGame {
    fn layout(self) -> Layout {
        let seeds = 2 * self.seeds() * self.seeds();
        Layout {
            max_seeds: seeds + seeds / 2,
            numbered: true,
            ..Layout::new(self.seeds())
        }
    }

    fn seeds(self) -> u8 {
        match self {
            Self::Togyzkumalak => 9,
            Self::Bestemshe => 5,
        }
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let hand = position.lift_leaving_one(origin, sink);
        if let Hole::Pit(pit) = position.sow(Hole::Pit(origin), hand, side, sink)
            && pit.side() != side
        {
            if position.pit(pit).is_multiple_of(2) {
                position.capture(pit, side, CaptureKind::Even, sink);
            } else if position.pit(pit) == 3 && self.may_claim(position, pit) {
                position.capture(pit, side, CaptureKind::Tuzdyk, sink);
            }
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let reason = match position.row_seeds(mover) {
            0 => Reason::EmptyRow,
            _ => position.majority().map(|_| Reason::Majority)?,
        };
        Some(position.finish(reason, Sweep::OwnRows, sink))
    }

    fn can_circle(self) -> bool {
        true
    }

    fn may_claim(self, position: &Position, pit: Pit) -> bool {
        let theirs = position.tuzdyk(pit.side());
        self == Self::Togyzkumalak
            && position.tuzdyk(pit.side().opponent()).is_none()
            && pit.column + 1 < self.layout().columns
            && theirs.is_none_or(|theirs| theirs.column != pit.column)
    }
}
