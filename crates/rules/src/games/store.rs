//! Bantumi, Kalah and Avalanche: the games that sow into the store.

use crate::options::{Seeds, choices, options};
use crate::{
    Course, Event, Hole, Layout, Outcome, Pit, Position, Reason, Side, Sink, Sowing, Sweep, Turn,
    Variant,
};

options! {
    /// A game of this family, with its options.
    StoreGame {
        seeds: Seeds = "seeds",
        free_turn: FreeTurn = "free-turn",
        capture: Capture = "capture",
        chain: Chain = "chain",
        empty_row: EmptyRow = "empty-row",
        leftover: Leftover = "leftover",
        direction: Direction = "direction",
    }
}

choices! {
    /// What follows a last seed in the mover's store.
    FreeTurn {
        /// The mover moves again.
        On = "on",
        /// The turn passes.
        Off = "off",
    }
}

choices! {
    /// What follows a last seed in an empty pit of the mover's row.
    Capture {
        /// It goes to the store with the facing seeds, even if there are none.
        Always = "always",
        /// It goes to the store with the facing seeds, if there are any.
        Facing = "facing",
        /// Nothing is captured.
        Off = "off",
        /// The facing seeds go to the store, and it stays.
        SeedStays = "seed-stays",
    }
}

choices! {
    /// What follows a last seed in a pit that held seeds.
    Chain {
        /// The turn passes.
        Off = "off",
        /// The mover chooses to sow on from there or to stop.
        Optional = "optional",
        /// The mover sows on from there.
        Forced = "forced",
    }
}

choices! {
    /// When an empty row ends the game.
    EmptyRow {
        /// At once.
        Ends = "ends",
        /// Only if its owner is to move.
        Waits = "waits",
    }
}

choices! {
    /// Who gets the seeds that are left at the end.
    Leftover {
        /// Each player takes their own row.
        Own = "own",
        /// Each takes the other's, so that the owner of the empty row takes the rest.
        Finisher = "finisher",
        /// They stay on the board.
        Nobody = "nobody",
    }
}

choices! {
    /// Which way round the board is sown. It changes how the board looks, and nothing else.
    Direction {
        /// With each store on its owner's right.
        CounterClockwise = "counter-clockwise",
        /// With each store on its owner's left.
        Clockwise = "clockwise",
    }
}

pub(super) static BOARD: Layout = Layout {
    sown_stores: true,
    ..Layout::new(6)
};

static MIRRORED_BOARD: Layout = Layout {
    course: Course::Clockwise,
    ..BOARD
};

/// The name of a capture by a last seed in an empty pit.
pub(super) const EMPTY_PIT: &str = "empty-pit";

impl StoreGame {
    pub(crate) const BANTUMI: Self = Self {
        seeds: Seeds::Three,
        free_turn: FreeTurn::On,
        capture: Capture::Always,
        chain: Chain::Off,
        empty_row: EmptyRow::Ends,
        leftover: Leftover::Own,
        direction: Direction::CounterClockwise,
    };
    pub(crate) const KALAH: Self = Self {
        seeds: Seeds::Four,
        capture: Capture::Facing,
        ..Self::BANTUMI
    };
    pub(crate) const AVALANCHE: Self = Self {
        capture: Capture::Off,
        chain: Chain::Forced,
        ..Self::KALAH
    };

    /// Captures for a last seed that fell in an empty pit of the mover's row.
    fn capture(self, position: &mut Position, pit: Pit, sink: &mut impl Sink) {
        let facing = BOARD.facing(pit);
        let takes_last_seed = match self.capture {
            Capture::Always => true,
            Capture::Facing => position.pit(facing) > 0,
            Capture::SeedStays => false,
            Capture::Off => return,
        };
        if takes_last_seed {
            position.capture(pit.into(), pit.side, EMPTY_PIT, sink);
        }
        position.capture(facing.into(), pit.side, EMPTY_PIT, sink);
    }

    /// The player whose empty row ends the game with `mover` to pick a pit, if there is one.
    fn finisher(self, position: &Position, mover: Side) -> Option<Side> {
        if position.row_seeds(mover) == 0 {
            return Some(mover);
        }
        let other = mover.opponent();
        (self.empty_row == EmptyRow::Ends && position.row_seeds(other) == 0).then_some(other)
    }
}

impl Variant for StoreGame {
    fn layout(self) -> &'static Layout {
        match self.direction {
            Direction::CounterClockwise => &BOARD,
            Direction::Clockwise => &MIRRORED_BOARD,
        }
    }

    fn seeds(self) -> u8 {
        self.seeds.count()
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let seeds = position.lift(side, origin, sink);
        let mut last = position.sow(side, origin.into(), seeds, sink);
        // Every round of the board leaves a seed in the store, so no chain is endless.
        while let Hole::Pit(pit) = last
            && position.pit(pit) > 1
            && self.chain != Chain::Off
        {
            if self.chain == Chain::Optional {
                return Turn::Chain(side, pit);
            }
            let seeds = position.relay(side, pit, sink);
            last = position.sow(side, last, seeds, sink);
        }
        match last {
            Hole::Store(_) if self.free_turn == FreeTurn::On => {
                if self.finisher(position, side).is_none() {
                    sink.record(Event::FreeTurn {
                        side,
                        rule: "store",
                    });
                }
                return Turn::Pick(side);
            }
            Hole::Pit(pit) if pit.side == side && position.pit(pit) == 1 => {
                self.capture(position, pit, sink);
            }
            _ => {}
        }
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let finisher = self.finisher(position, mover)?;
        let sweep = match self.leftover {
            Leftover::Finisher => Sweep::All(finisher),
            Leftover::Own | Leftover::Nobody => self.leftover(),
        };
        Some(position.finish(Reason::EmptyRow, sweep, sink))
    }

    fn leftover(self) -> Sweep {
        match self.leftover {
            Leftover::Own => Sweep::OwnRows,
            Leftover::Finisher => Sweep::OtherRows,
            Leftover::Nobody => Sweep::Nobody,
        }
    }

    fn lets_chains_wait(self) -> bool {
        self.chain == Chain::Optional
    }

    fn favours_first_turn(self) -> bool {
        self.chain == Chain::Forced
    }
}
