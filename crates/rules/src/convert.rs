//! Between these types and those of `mancala-games`, where the rules are implemented.

use games::Variant;
use mancala_games as games;

use crate::{End, Event, Hole, IllegalMove, Move, Pit, Position, Reason, Side, Sink, Turn};

const SAME_GAMES: &str = "both crates know the five games, their options and their board";

/// A type that has a twin in `mancala-games`.
pub(crate) trait Twin: Sized {
    type Inner;
    /// The twin, as it is under `rules`.
    fn inner(self, rules: games::Rules) -> Self::Inner;
    fn outer(inner: Self::Inner) -> Self;
}

pub(crate) fn rules(family: crate::Family, seeds: u8) -> games::Rules {
    use games::Family::{Harvest, Store};
    use games::variants::{harvest, store};
    macro_rules! same {
        ($value:expr, $module:ident::$option:ident: $($choice:ident)|+) => {
            match $value { $(crate::$option::$choice => $module::$option::$choice,)+ }
        };
    }
    games::Rules::from(match family {
        crate::Family::Store(options) => Store(store::StoreGame {
            seeds,
            free_turn: same!(options.free_turn, store::FreeTurn: On | Off),
            capture: same!(options.capture, store::Capture: Always | Facing | Off),
            chain: same!(options.chain, store::Chain: Off | Optional | Forced),
        }),
        crate::Family::Harvest(options) => Harvest(harvest::HarvestGame {
            seeds,
            starvation: same!(options.starvation, harvest::Starvation: Reap | Feed),
            grand_slam: same!(options.grand_slam, harvest::GrandSlam: Captures | NoCapture),
            majority: same!(options.majority, harvest::Majority: PlayOn | Ends),
            leftover: same!(options.leftover, harvest::Leftover: Nobody | Own),
        }),
    })
}

impl Twin for Side {
    type Inner = games::Side;

    fn inner(self, _: games::Rules) -> games::Side {
        games::Side::BOTH[self.index()]
    }

    fn outer(side: games::Side) -> Self {
        Self::BOTH[side.index()]
    }
}

impl Twin for Pit {
    type Inner = games::Pit;

    fn inner(self, rules: games::Rules) -> games::Pit {
        let pit = rules.layout().pit(self.side().inner(rules), self.column());
        pit.expect(SAME_GAMES)
    }

    fn outer(pit: games::Pit) -> Self {
        Self::new(Side::outer(pit.side()), pit.column()).expect(SAME_GAMES)
    }
}

impl Twin for Move {
    type Inner = games::Move;

    fn inner(self, rules: games::Rules) -> games::Move {
        match self {
            Self::Sow(pit) => games::Move::Sow(pit.inner(rules)),
            Self::SowOn => games::Move::SowOn,
            Self::Stop => games::Move::Stop,
        }
    }

    fn outer(mv: games::Move) -> Self {
        match mv {
            games::Move::Sow(pit) => Self::Sow(Pit::outer(pit)),
            games::Move::SowOn => Self::SowOn,
            games::Move::Stop => Self::Stop,
        }
    }
}

impl Twin for End {
    type Inner = games::End;

    fn inner(self, _: games::Rules) -> games::End {
        games::End::from_name(self.name()).expect(SAME_GAMES)
    }

    fn outer(end: games::End) -> Self {
        Self::from_name(end.name()).expect(SAME_GAMES)
    }
}

impl Twin for Position {
    type Inner = games::Position;

    fn inner(self, rules: games::Rules) -> games::Position {
        let turn = match self.turn {
            Turn::Pick(side) => games::Turn::Pick(side.inner(rules)),
            Turn::Chain(side, pit) => games::Turn::Chain(side.inner(rules), pit.inner(rules)),
            Turn::Over => games::Turn::Over,
        };
        games::Position::new(rules.layout(), turn, |inner| self.seeds(hole(inner)))
            .expect(SAME_GAMES)
    }

    fn outer(position: games::Position) -> Self {
        let seeds = |pit: Pit| position.row(games::Side::BOTH[pit.side().index()])[pit.column()];
        let mut pits = Pit::all().map(seeds);
        Self {
            pits: std::array::from_fn(|_| pits.next().expect(SAME_GAMES)),
            stores: games::Side::BOTH.map(|side| position.store(side)),
            turn: match position.turn() {
                games::Turn::Pick(side) => Turn::Pick(Side::outer(side)),
                games::Turn::Chain(side, pit) => Turn::Chain(Side::outer(side), Pit::outer(pit)),
                games::Turn::Over => Turn::Over,
            },
        }
    }
}

fn hole(hole: games::Hole) -> Hole {
    match hole {
        games::Hole::Pit(pit) => Hole::Pit(Pit::outer(pit)),
        games::Hole::Store(side) => Hole::Store(Side::outer(side)),
    }
}

pub(crate) fn reason(outcome: games::Outcome) -> Reason {
    match outcome.reason {
        games::Reason::EmptyRow => Reason::EmptyRow,
        games::Reason::Starvation(_) => Reason::Starvation,
        games::Reason::NoLegalMove => Reason::NoLegalMove,
        games::Reason::Majority => Reason::Majority,
        games::Reason::Stalemate => Reason::Stalemate,
        games::Reason::Players(end) => Reason::Players(End::outer(end)),
        games::Reason::AlreadyOver => Reason::AlreadyOver,
    }
}

pub(crate) fn refusal(cause: games::IllegalMove) -> IllegalMove {
    match cause {
        games::IllegalMove::GameOver => IllegalMove::GameOver,
        games::IllegalMove::NotOwnPit(pit) => IllegalMove::NotOwnPit(Pit::outer(pit)),
        games::IllegalMove::EmptyPit(pit) => IllegalMove::EmptyPit(Pit::outer(pit)),
        games::IllegalMove::MustFeed(pit) => IllegalMove::MustFeed(Pit::outer(pit)),
        games::IllegalMove::ChainWaits => IllegalMove::ChainWaits,
        games::IllegalMove::NoChain => IllegalMove::NoChain,
        games::IllegalMove::SingleSeed(_) | games::IllegalMove::Tuzdyk(_) => {
            unreachable!("{SAME_GAMES}")
        }
    }
}

/// Passes events on to a [`Sink`] of this crate.
pub(crate) struct Relay<'a, S>(pub &'a mut S);

impl<S: Sink> games::Sink for Relay<'_, S> {
    fn record(&mut self, event: games::Event) {
        self.0.hear(match event {
            games::Event::Lift(pit, _) => Event::Lift(Pit::outer(pit)),
            games::Event::Relay(pit, _) => Event::Relay(Pit::outer(pit)),
            games::Event::Drop(inner, _) => Event::Drop(hole(inner)),
            games::Event::SkipOrigin(pit) => Event::SkipOrigin(Pit::outer(pit)),
            games::Event::Capture(pit, side, ..) => {
                Event::Capture(Pit::outer(pit), Side::outer(side))
            }
            games::Event::GrandSlamSpared => Event::GrandSlamSpared,
            games::Event::FreeTurn => Event::FreeTurn,
            games::Event::Sweep(pit, side, _) => Event::Sweep(Pit::outer(pit), Side::outer(side)),
            games::Event::Toll(..) | games::Event::GrandSlam => unreachable!("{SAME_GAMES}"),
        });
    }
}
