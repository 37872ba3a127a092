//! Togyzkumalak and Bestemshe: the games that capture even pits into a store called the kazan.

use crate::options::Options;
use crate::{
    Cause, Holds, Hole, IllegalMove, Layout, Mark, Outcome, Pit, Position, Reason, Refusal, Side,
    Sink, Sowing, Stores, Sweep, Turn, Variant,
};

/// A game of this family. They have no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KazanGame {
    /// Nine pits of nine seeds, with tuzdyks.
    Togyzkumalak,
    /// Five pits of five, without.
    Bestemshe,
}

impl Options for KazanGame {}

/// A pit that the player of the other row has claimed. Every seed sown into it goes to their store.
const TUZDYK: Mark = Mark {
    name: "tuzdyk",
    letter: Some('T'),
    holds: Holds::Nothing,
};

const CLAIMED: Refusal = Refusal::new("tuzdyk", "is the opponent's tuzdyk");

static LONG_BOARD: Layout = board(9);
static SHORT_BOARD: Layout = board(5);

const fn board(columns: u8) -> Layout {
    Layout {
        stores: Stores::InTheMiddle,
        numbered_pits: true,
        seeds_in_pairs: true,
        max_seeds: 3 * columns * columns,
        marks: &[TUZDYK],
        ..Layout::new(columns)
    }
}

impl Variant for KazanGame {
    fn layout(self) -> &'static Layout {
        match self {
            Self::Togyzkumalak => &LONG_BOARD,
            Self::Bestemshe => &SHORT_BOARD,
        }
    }

    fn seeds(self) -> u8 {
        self.layout().columns
    }

    fn allows(self, position: &Position, sowing: Sowing) -> Result<(), IllegalMove> {
        if position.is_marked(sowing.origin.into()) {
            return Err(IllegalMove::Refused(sowing.origin, &CLAIMED));
        }
        Ok(())
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let layout = self.layout();
        let mut last = Hole::Pit(origin);
        for _ in 0..position.lift_leaving_one(side, origin, sink) {
            last = layout.next(last, side);
            position.drop_seed(side, last, sink);
            if let Hole::Pit(pit) = last
                && position.is_marked(last)
            {
                let kazan = Hole::Store(pit.side.opponent());
                position.transfer(last, kazan, 1, Cause::Rule("toll"), sink);
            }
        }
        if last.owner() != Some(side) {
            let seeds = position.seeds(last);
            if seeds.is_multiple_of(2) {
                position.capture(last, side, "even", sink);
            } else if seeds == 3 && self.may_mark(position, last, TUZDYK) {
                position.capture(last, side, TUZDYK.name, sink);
                position.mark(last, TUZDYK, sink);
            }
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let reason = if position.row_seeds(mover) == 0 {
            Reason::EmptyRow
        } else if position.majority().is_some() {
            Reason::Majority
        } else {
            return None;
        };
        Some(position.finish(reason, Sweep::OwnRows, sink))
    }

    fn may_mark(self, position: &Position, hole: Hole, _: Mark) -> bool {
        let Hole::Pit(pit) = hole else {
            return false;
        };
        let is_claimed = |pit: Pit| position.is_marked(pit.into());
        let same_number = Pit {
            side: pit.side.opponent(),
            ..pit
        };
        self == Self::Togyzkumalak
            && pit.column + 1 < self.layout().columns
            && !self.layout().row(pit.side).any(is_claimed)
            && !is_claimed(same_number)
    }

    fn can_circle(self) -> bool {
        true
    }

    fn writes_in_numbers(self) -> bool {
        true
    }
}
