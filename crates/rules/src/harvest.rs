//! The harvest family: Awélé and Oware.

use crate::{
    Event, GrandSlam, HarvestOptions, Hole, Leftover, Majority, Pit, Position, Reason, Side, Sink,
    Starvation, Turn,
};

impl HarvestOptions {
    pub(crate) fn must_feed(self, position: &Position, side: Side) -> bool {
        self.starvation == Starvation::Feed && position.row_seeds(side.opponent()) == 0
    }

    /// Whether sowing `pit` would leave unfed a row that has to be fed.
    pub(crate) fn starves(self, position: &Position, pit: Pit) -> bool {
        position.pit(pit) <= pit.pits_to_row_end() && self.must_feed(position, pit.side())
    }

    /// Sows from `origin`, harvests, and passes the turn.
    pub(crate) fn sow(self, position: &mut Position, origin: Pit, sink: &mut impl Sink) {
        sink.hear(Event::Lift(origin));
        let mut last = origin;
        for _ in 0..position.take(origin) {
            last = last.next();
            if last == origin {
                sink.hear(Event::SkipOrigin(origin));
                last = last.next();
            }
            position.drop_seed(Hole::Pit(last), sink);
        }
        let opponent = origin.side().opponent();
        if last.side() == opponent {
            self.harvest(position, last, sink);
        }
        position.turn = Turn::Pick(opponent);
    }

    fn harvest(self, position: &mut Position, last: Pit, sink: &mut impl Sink) {
        let sown = *position;
        let backwards = last.side().pits().rev().skip_while(|&pit| pit != last);
        let ripe = backwards.take_while(|&pit| matches!(sown.pit(pit), 2 | 3));
        let crop: u8 = ripe.clone().map(|pit| sown.pit(pit)).sum();
        if self.grand_slam == GrandSlam::NoCapture && crop == sown.row_seeds(last.side()) {
            sink.hear(Event::GrandSlamSpared);
        } else {
            ripe.for_each(|pit| position.capture(pit, last.side().opponent(), sink));
        }
    }

    pub(crate) fn settle(
        self,
        position: &mut Position,
        mover: Side,
        sink: &mut impl Sink,
    ) -> Option<Reason> {
        if mover
            .pits()
            .all(|pit| position.pit(pit) == 0 || self.starves(position, pit))
        {
            return Some(match self.starvation {
                Starvation::Reap => {
                    position.count(|_| Some(mover), sink);
                    Reason::Starvation
                }
                Starvation::Feed => {
                    position.count_own_rows(sink);
                    Reason::NoLegalMove
                }
            });
        }
        (self.majority == Majority::Ends && position.majority().is_some()).then(|| {
            self.count_leftover(position, sink);
            Reason::Majority
        })
    }

    pub(crate) fn count_leftover(self, position: &mut Position, sink: &mut impl Sink) {
        match self.leftover {
            Leftover::Nobody => position.count(|_| None, sink),
            Leftover::Own => position.count_own_rows(sink),
        }
    }
}
