//! Ô ăn quan, Vietnam's game of citizens and mandarins.
//!
//! The pits are *fields*, and the seeds *citizens*. A store holds a score, since a mandarin counts
//! for several citizens.

use crate::options::{choices, options};
use crate::{
    Cause, Course, Event, Holds, Hole, Layout, Mark, Outcome, Position, PositionError, Reason,
    Refusal, Side, Sink, Sowing, Stores, Sweep, Turn, Variant, Way,
};

options! {
    /// The game with its options.
    OAnQuan {
        mandarin: Worth = "mandarin",
        young: Young = "young",
        gap: Gap = "gap",
    }
}

choices! {
    /// What a mandarin counts for.
    Worth {
        Ten = "10",
        Five = "5",
    }
}

choices! {
    /// Whether a mandarin with few citizens beside it can be captured.
    Young {
        Open = "open",
        Safe = "safe",
    }
}

choices! {
    /// Which empty holes lead to a capture.
    Gap {
        /// Fields and ends.
        Any = "any",
        /// Only fields.
        Field = "field",
    }
}

const MANDARIN: Mark = Mark {
    name: "mandarin",
    letter: Some('Q'),
    holds: Holds::Anything,
};

static BOARD: Layout = Layout {
    stores: Stores::OffTheBoard,
    shared_ends: true,
    course: Course::EitherWay,
    max_seeds: 105,
    max_debt: 100,
    marks: &[MANDARIN],
    ..Layout::new(FIELDS)
};

const FIELDS: u8 = 5;
const ENDS: [Hole; 2] = [Hole::SharedEnd(Side::South), Hole::SharedEnd(Side::North)];
/// With fewer citizens beside it, a mandarin is young.
const GROWN: u8 = 5;
/// The name of a capture beyond an empty hole.
const GAP: &str = "gap";

const TOO_MUCH_WORTH: Refusal = Refusal::new(
    "too-much-worth",
    "a position is worth at most 105, mandarins included",
);

impl OAnQuan {
    pub(crate) const USUAL: Self = Self {
        mandarin: Worth::Ten,
        young: Young::Open,
        gap: Gap::Any,
    };

    const fn mandarin_points(self) -> u8 {
        match self.mandarin {
            Worth::Ten => 10,
            Worth::Five => 5,
        }
    }

    /// Captures beyond each empty hole, for as long as empty and full ones follow `last` in turn.
    fn capture_chain(
        self,
        position: &mut Position,
        side: Side,
        mut last: Hole,
        way: Way,
        sink: &mut impl Sink,
    ) {
        loop {
            let gap = BOARD.step(last, side, way);
            let prize = BOARD.step(gap, side, way);
            let may_be_gap = self.gap == Gap::Any || gap.pit().is_some();
            if !may_be_gap || !is_empty(position, gap) || is_empty(position, prize) {
                return;
            }
            let has_mandarin = position.has_mark(prize, MANDARIN);
            if has_mandarin && self.young == Young::Safe && position.seeds(prize) < GROWN {
                let rule = "young-mandarin";
                sink.record(Event::Notice { side, rule });
                return;
            }
            position.capture(prize, side, GAP, sink);
            if has_mandarin {
                position.unmark(prize, MANDARIN, sink);
                position.credit(
                    side,
                    prize,
                    self.mandarin_points(),
                    Cause::Capture(GAP),
                    sink,
                );
            }
            last = prize;
        }
    }
}

impl Variant for OAnQuan {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        5
    }

    fn start(self) -> Position {
        let mut position = Position::start(&BOARD, |_| self.seeds());
        for end in ENDS {
            position = position.with_mark(end, MANDARIN);
        }
        position
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let way = sowing
            .direction
            .map_or(Way::Forward, |direction| Way::of(origin, direction));
        let mut seeds = position.lift(side, origin, sink);
        let mut last = Hole::Pit(origin);
        // Every half round of the board leaves a seed in an end, so no chain is endless.
        loop {
            for _ in 0..seeds {
                last = BOARD.step(last, side, way);
                position.drop_seed(side, last, sink);
            }
            match BOARD.step(last, side, way) {
                Hole::Pit(next) if position.pit(next) > 0 => {
                    seeds = position.relay(side, next, sink);
                    last = next.into();
                }
                _ => break,
            }
        }
        self.capture_chain(position, side, last, way, sink);
        Turn::Pick(side.opponent())
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        if ENDS.iter().all(|&end| is_empty(position, end)) {
            return Some(position.finish(Reason::Rule("empty-ends"), Sweep::OwnRows, sink));
        }
        if position.row_seeds(mover) > 0 {
            return None;
        }
        if !can_refill(position, mover) {
            return Some(position.finish(Reason::Rule("cannot-pay"), Sweep::OwnRows, sink));
        }
        for field in BOARD.row(mover) {
            position.transfer(
                Hole::Store(mover),
                field.into(),
                1,
                Cause::Rule("refill"),
                sink,
            );
        }
        None
    }

    fn allows_position(self, position: &Position) -> Result<(), PositionError> {
        let scores = position.score(Side::South) + position.score(Side::North);
        let mandarins = i32::from(mandarins(position) * self.mandarin_points());
        if i32::from(position.seeds_in_play()) + mandarins + scores > BOARD.max_seeds.into() {
            return Err(PositionError::Refused(&TOO_MUCH_WORTH));
        }
        Ok(())
    }

    fn may_mark(self, _: &Position, hole: Hole, _: Mark) -> bool {
        ENDS.contains(&hole)
    }

    fn can_circle(self) -> bool {
        true
    }

    fn ends_if_repeated(self, _: &Position) -> bool {
        true
    }

    /// Citizens that were won can come back into play, but a mandarin cannot.
    fn countdown(self, position: &Position) -> u8 {
        mandarins(position)
    }

    fn stores_only_grow(self) -> bool {
        false
    }
}

fn is_empty(position: &Position, hole: Hole) -> bool {
    position.seeds(hole) == 0 && !position.is_marked(hole)
}

fn mandarins(position: &Position) -> u8 {
    ENDS.iter().filter(|&&end| position.is_marked(end)).count() as u8
}

/// Whether `side` can find a citizen for each field, with what the opponent can lend.
fn can_refill(position: &Position, side: Side) -> bool {
    let left = position.score(side) - i32::from(FIELDS);
    left + position.score(side.opponent()) >= 0 && -left <= BOARD.max_debt.into()
}
