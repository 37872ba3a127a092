//! Awélé and Oware: the games that harvest twos and threes.

use crate::options::options;
use crate::{
    CaptureKind, Event, Hole, IllegalMove, Layout, Outcome, Pit, Position, Reason, Side, Sink,
    Sweep, Turn, Variant,
};

options! {
    /// A game of this family, with its options.
    HarvestGame {
        /// What an empty row means.
        starvation: Starvation = "starvation" {
            /// A player whose turn comes with an empty row takes all that is left.
            Reap = "reap",
            /// The other player must put a seed in it if any move can.
            Feed = "feed",
        }
        /// What a harvest of the opponent's whole row does.
        grand_slam: GrandSlam = "grand-slam" {
            /// It is an ordinary harvest.
            Captures = "captures",
            /// The move stands and harvests nothing.
            NoCapture = "no-capture",
        }
        /// What follows when a store holds more than half of all seeds.
        majority: Majority = "majority" {
            /// Play goes on.
            PlayOn = "play-on",
            /// The game ends.
            Ends = "ends",
        }
        /// Who gets the seeds left after an end by majority, stalemate or agreement.
        leftover: Leftover = "leftover" {
            /// They stay on the board.
            Nobody = "nobody",
            /// Each player takes their own row.
            Own = "own",
        }
    }
}

impl HarvestGame {
    pub(crate) const AWELE: Self = Self {
        seeds: 4,
        starvation: Starvation::Reap,
        grand_slam: GrandSlam::Captures,
        majority: Majority::PlayOn,
        leftover: Leftover::Nobody,
    };
    pub(crate) const OWARE: Self = Self {
        seeds: 4,
        starvation: Starvation::Feed,
        grand_slam: GrandSlam::NoCapture,
        majority: Majority::Ends,
        leftover: Leftover::Own,
    };

    fn harvest(self, position: &mut Position, last: Pit, sink: &mut impl Sink) {
        let (sown, victim) = (*position, last.side());
        let backwards = self
            .layout()
            .row(victim)
            .rev()
            .skip_while(|&pit| pit != last);
        let ripe = backwards.take_while(|&pit| matches!(sown.pit(pit), 2 | 3));
        let crop: u8 = ripe.clone().map(|pit| sown.pit(pit)).sum();
        if self.grand_slam == GrandSlam::NoCapture && crop == sown.row_seeds(victim) {
            return sink.record(Event::GrandSlamSpared);
        }
        ripe.for_each(|pit| position.capture(pit, victim.opponent(), CaptureKind::Harvest, sink));
    }
}

impl Variant for HarvestGame {
    fn layout(self) -> Layout {
        Layout::new(6)
    }

    fn seeds(self) -> u8 {
        self.seeds
    }

    fn allows(self, position: &Position, pit: Pit) -> Result<(), IllegalMove> {
        let reaches = position.pit(pit) >= self.layout().columns - pit.column;
        if !reaches && self.must_feed(position) {
            return Err(IllegalMove::MustFeed(pit));
        }
        Ok(())
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let mut last = Hole::Pit(origin);
        for _ in 0..position.lift(origin, sink) {
            if self.layout().next(last, side) == Hole::Pit(origin) {
                sink.record(Event::SkipOrigin(origin));
                last = Hole::Pit(origin);
            }
            last = position.sow(last, 1, side, sink);
        }
        if let Hole::Pit(pit) = last
            && pit.side() != side
        {
            self.harvest(position, pit, sink);
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let (reason, sweep) = match (self.legal_moves(position).is_empty(), self.starvation) {
            (true, Starvation::Reap) => (Reason::Starvation(mover), Sweep::All(mover)),
            (true, Starvation::Feed) => (Reason::NoLegalMove, Sweep::OwnRows),
            _ if self.majority == Majority::Ends && position.majority().is_some() => {
                (Reason::Majority, self.leftover())
            }
            _ => return None,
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
