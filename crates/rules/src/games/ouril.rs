//! Ouril, Cape Verde's Oware.

use super::harvest::{GrandSlam, HarvestGame};
use crate::options::Options;
use crate::{
    Event, IllegalMove, Layout, Outcome, Position, Refusal, Side, Sink, Sowing, Turn, Variant,
};

/// The game. It has no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ouril;

/// The same game, but for its single seeds and the turn that a grand slam earns.
const BASE: HarvestGame = HarvestGame {
    grand_slam: GrandSlam::Captures,
    ..HarvestGame::OWARE
};

const SINGLE_SEED: Refusal = Refusal::new(
    "single-seed",
    "holds a single seed, and a fuller pit can be played",
);

impl Ouril {
    pub(crate) const OURIL: Self = Self;
}

impl Options for Ouril {}

impl Variant for Ouril {
    fn layout(self) -> &'static Layout {
        BASE.layout()
    }

    fn seeds(self) -> u8 {
        BASE.seeds()
    }

    fn allows(self, position: &Position, sowing: Sowing) -> Result<(), IllegalMove> {
        BASE.allows(position, sowing)?;
        let is_fuller = |other| position.pit(other) > 1 && BASE.can_play(position, other);
        if position.pit(sowing.origin) == 1 && self.layout().row(sowing.side).any(is_fuller) {
            return Err(IllegalMove::Refused(sowing.origin, &SINGLE_SEED));
        }
        Ok(())
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let side = sowing.side;
        let passed = BASE.sow(position, sowing, sink);
        if position.row_seeds(side.opponent()) > 0 {
            return passed;
        }
        let mut again = position.with_turn(Turn::Pick(side));
        if self.settle(&mut again, side, &mut ()).is_none() {
            sink.record(Event::FreeTurn {
                side,
                rule: "grand-slam",
            });
        }
        Turn::Pick(side)
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        BASE.settle(position, mover, sink)
    }

    fn harvests(self) -> bool {
        true
    }

    fn can_circle(self) -> bool {
        true
    }

    fn must_feed(self, position: &Position) -> bool {
        BASE.must_feed(position)
    }
}
