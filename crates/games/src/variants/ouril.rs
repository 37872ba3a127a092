//! Ouril, Cape Verde's Oware.

use super::harvest::{GrandSlam, HarvestGame};
use crate::options::Options;
use crate::{Event, IllegalMove, Layout, Outcome, Pit, Position, Side, Sink, Turn, Variant};

/// The game. It has no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ouril;

impl Ouril {
    /// The same game, but for its single seeds and the turn that a grand slam earns.
    pub const BASE: HarvestGame = HarvestGame {
        grand_slam: GrandSlam::Captures,
        ..HarvestGame::OWARE
    };
}

impl Options for Ouril {}

impl Variant for Ouril {
    fn layout(self) -> Layout {
        Self::BASE.layout()
    }

    fn seeds(self) -> u8 {
        Self::BASE.seeds()
    }

    fn allows(self, position: &Position, pit: Pit) -> Result<(), IllegalMove> {
        Self::BASE.allows(position, pit)?;
        let is_fuller =
            |other| position.pit(other) > 1 && Self::BASE.allows(position, other).is_ok();
        let waits = position.pit(pit) == 1 && self.layout().row(pit.side()).any(is_fuller);
        if waits {
            return Err(IllegalMove::SingleSeed(pit));
        }
        Ok(())
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let passed = Self::BASE.sow(position, side, origin, sink);
        if position.row_seeds(side.opponent()) > 0 {
            return passed;
        }
        let mut again = position.with_turn(Turn::Pick(side));
        if self.settle(&mut again, side, &mut ()).is_none() {
            sink.record(Event::GrandSlam);
        }
        Turn::Pick(side)
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        Self::BASE.settle(position, mover, sink)
    }

    fn harvests(self) -> bool {
        true
    }

    fn can_circle(self) -> bool {
        true
    }

    fn must_feed(self, position: &Position) -> bool {
        Self::BASE.must_feed(position)
    }
}
