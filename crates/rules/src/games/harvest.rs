//! Awélé and Oware: the games that harvest twos and threes.

use crate::options::{Seeds, choices, options};
use crate::{
    Event, Hole, IllegalMove, Layout, Outcome, Pit, Position, Reason, Refusal, Side, Sink, Sowing,
    Sweep, Turn, Variant,
};

options! {
    /// A game of this family, with its options.
    HarvestGame {
        seeds: Seeds = "seeds",
        starvation: Starvation = "starvation",
        grand_slam: GrandSlam = "grand-slam",
        majority: Majority = "majority",
        leftover: Leftover = "leftover",
    }
}

choices! {
    /// What an empty row means.
    Starvation {
        /// A player whose turn comes with an empty row takes all that is left.
        Reap = "reap",
        /// The other player must put a seed in it if any move can.
        Feed = "feed",
    }
}

choices! {
    /// What a harvest of the opponent's whole row does.
    GrandSlam {
        /// It is an ordinary harvest.
        Captures = "captures",
        /// The move stands and harvests nothing.
        NoCapture = "no-capture",
    }
}

choices! {
    /// What follows when a store holds more than half of all seeds.
    Majority {
        /// Play goes on.
        PlayOn = "play-on",
        /// The game ends.
        Ends = "ends",
    }
}

choices! {
    /// Who gets the seeds left after an end by majority, stalemate or agreement.
    Leftover {
        /// They stay on the board.
        Nobody = "nobody",
        /// Each player takes their own row.
        Own = "own",
    }
}

static BOARD: Layout = Layout::new(6);

const MUST_FEED: Refusal = Refusal::new("must-feed", "does not feed the opponent's empty row");

impl HarvestGame {
    pub(crate) const AWELE: Self = Self {
        seeds: Seeds::Four,
        starvation: Starvation::Reap,
        grand_slam: GrandSlam::Captures,
        majority: Majority::PlayOn,
        leftover: Leftover::Nobody,
    };
    pub(crate) const OWARE: Self = Self {
        seeds: Seeds::Four,
        starvation: Starvation::Feed,
        grand_slam: GrandSlam::NoCapture,
        majority: Majority::Ends,
        leftover: Leftover::Own,
    };

    /// Whether a pit of the mover's holds seeds, and feeds the opponent if it has to.
    pub(super) fn can_play(self, position: &Position, pit: Pit) -> bool {
        let seeds = position.pit(pit);
        let reaches_opponent = seeds >= BOARD.columns - pit.column;
        seeds > 0 && (reaches_opponent || !self.must_feed(position))
    }

    fn harvest(self, position: &mut Position, last: Pit, sink: &mut impl Sink) {
        let side = last.side.opponent();
        let up_to_last = &position.row(last.side)[..=last.column()];
        let backwards = up_to_last.iter().rev();
        let ripe = backwards.take_while(|seeds| matches!(seeds, 2 | 3));
        let crop: u8 = ripe.clone().sum();
        let ripe_pits = ripe.count() as u8;
        if self.grand_slam == GrandSlam::NoCapture && crop == position.row_seeds(last.side) {
            let rule = "grand-slam-spared";
            sink.record(Event::Notice { side, rule });
            return;
        }
        for back in 0..ripe_pits {
            let pit = last.in_column(last.column - back);
            position.capture(pit.into(), side, "harvest", sink);
        }
    }
}

impl Variant for HarvestGame {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        self.seeds.count()
    }

    fn allows(self, position: &Position, sowing: Sowing) -> Result<(), IllegalMove> {
        if !self.can_play(position, sowing.origin) {
            return Err(IllegalMove::Refused(sowing.origin, &MUST_FEED));
        }
        Ok(())
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let mut last = Hole::Pit(origin);
        for _ in 0..position.lift(side, origin, sink) {
            last = BOARD.next(last, side);
            if last == Hole::Pit(origin) {
                sink.record(Event::Skip {
                    hand: side,
                    pit: origin,
                });
                last = BOARD.next(last, side);
            }
            position.drop_seed(side, last, sink);
        }
        if let Hole::Pit(pit) = last
            && pit.side != side
        {
            self.harvest(position, pit, sink);
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let can_move = BOARD.row(mover).any(|pit| self.can_play(position, pit));
        let (reason, sweep) = if !can_move {
            match self.starvation {
                Starvation::Reap => (Reason::Starvation(mover), Sweep::All(mover)),
                Starvation::Feed => (Reason::NoLegalMove, Sweep::OwnRows),
            }
        } else if self.majority == Majority::Ends && position.majority().is_some() {
            (Reason::Majority, self.leftover())
        } else {
            return None;
        };
        Some(position.finish(reason, sweep, sink))
    }

    fn leftover(self) -> Sweep {
        match self.leftover {
            Leftover::Nobody => Sweep::Nobody,
            Leftover::Own => Sweep::OwnRows,
        }
    }

    fn harvests(self) -> bool {
        true
    }

    fn can_circle(self) -> bool {
        true
    }

    fn must_feed(self, position: &Position) -> bool {
        let is_starved = |mover: Side| position.row_seeds(mover.opponent()) == 0;
        self.starvation == Starvation::Feed && position.mover().is_some_and(is_starved)
    }
}
