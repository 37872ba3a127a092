//! Bantumi, Kalah and Avalanche: the games that sow into the store.

use crate::options::options;
use crate::{
    CaptureKind, Event, Hole, Layout, Outcome, Pit, Position, Reason, Side, Sink, Sweep, Turn,
    Variant,
};

options! {
    /// A game of this family, with its options.
    StoreGame {
        /// What follows a last seed in the mover's store.
        free_turn: FreeTurn = "free-turn" {
            /// The mover moves again.
            On = "on",
            /// The turn passes.
            Off = "off",
        }
        /// What follows a last seed in an empty pit of the mover's row.
        capture: Capture = "capture" {
            /// It goes to the store with the facing seeds, even if there are none.
            Always = "always",
            /// It goes to the store with the facing seeds, if there are any.
            Facing = "facing",
            /// Nothing is captured.
            Off = "off",
        }
        /// What follows a last seed in a pit that held seeds.
        chain: Chain = "chain" {
            /// The turn passes.
            Off = "off",
            /// The mover chooses to sow on from there or to stop.
            Optional = "optional",
            /// The mover sows on from there.
            Forced = "forced",
        }
    }
}

impl StoreGame {
    pub(crate) const BANTUMI: Self = Self {
        seeds: 3,
        free_turn: FreeTurn::On,
        capture: Capture::Always,
        chain: Chain::Off,
    };
    pub(crate) const KALAH: Self = Self {
        seeds: 4,
        capture: Capture::Facing,
        ..Self::BANTUMI
    };
    pub(crate) const AVALANCHE: Self = Self {
        capture: Capture::Off,
        chain: Chain::Forced,
        ..Self::KALAH
    };
}

impl Variant for StoreGame {
    fn layout(self) -> Layout {
        Layout::new(6).with_sown_stores()
    }

    fn seeds(self) -> u8 {
        self.seeds
    }

    fn sow(self, position: &mut Position, side: Side, origin: Pit, sink: &mut impl Sink) -> Turn {
        let mut hand = position.lift(origin, sink);
        let mut last = Hole::Pit(origin);
        let pit = loop {
            last = position.sow(last, hand, side, sink);
            match last {
                Hole::Store(_) if self.free_turn == FreeTurn::On && !position.has_empty_row() => {
                    sink.record(Event::FreeTurn);
                    return Turn::Pick(side);
                }
                Hole::Pit(pit) if position.pit(pit) == 1 => break pit,
                Hole::Pit(pit) if self.chain == Chain::Forced => hand = position.relay(pit, sink),
                Hole::Pit(pit) if self.chain == Chain::Optional => return Turn::Chain(side, pit),
                _ => return Turn::Pick(side.opponent()),
            }
        };
        let facing = self.layout().facing(pit);
        let captures = match self.capture {
            Capture::Always => true,
            Capture::Facing => position.pit(facing) > 0,
            Capture::Off => false,
        };
        if captures && pit.side() == side {
            position.capture(pit, side, CaptureKind::EmptyPit, sink);
            position.capture(facing, side, CaptureKind::EmptyPit, sink);
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let over = position.has_empty_row();
        over.then(|| position.finish(Reason::EmptyRow, Sweep::OwnRows, sink))
    }

    fn lets_chains_wait(self) -> bool {
        self.chain == Chain::Optional
    }

    fn favours_first_turn(self) -> bool {
        self.chain == Chain::Forced
    }
}
