//! The seeds on the board and whose turn it is, with the motions that games are made of.

use std::fmt;

use crate::error::PositionError;
use crate::event::{CaptureKind, Event, Sink};
use crate::layout::{Hole, Layout, Pit, Side};
use crate::outcome::{Outcome, Reason, Sweep};

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The player picks a pit.
    Pick(Side),
    /// The player chooses to sow on from the pit or to stop.
    Chain(Side, Pit),
    /// Nothing: the game is over.
    Over,
}

/// A board with its seeds. It is written as its holes, the side to move and any waiting chain.
///
/// A *tuzdyk*, written `T`, is a pit that the player of the other row has claimed. It stays empty,
/// since every seed sown into it goes to that player's store.
///
/// ```
/// use mancala_games::{Position, Preset, Side, Variant};
///
/// let layout = Preset::Oware.rules().layout();
/// let position = Position::parse(layout, "1-0-0-0-0-2-0-0-0-0-0-1-19-25-S")?;
/// assert_eq!(position.row(Side::South), [1, 0, 0, 0, 0, 2]);
/// assert_eq!(position.margin(Side::South), -6);
/// assert_eq!(position.majority(), Some(Side::North));
/// # Ok::<(), mancala_games::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    layout: Layout,
    rows: [[u8; Layout::MAX_COLUMNS]; 2],
    stores: [u8; 2],
    /// The column of each row that the other player has claimed.
    claimed: [Option<u8>; 2],
    pub(crate) turn: Turn,
}

impl Position {
    /// A position with the seeds that `seeds` gives for each hole, in the order of notation.
    pub fn new(
        layout: Layout,
        turn: Turn,
        mut seeds: impl FnMut(Hole) -> u8,
    ) -> Result<Self, PositionError> {
        let mut position = Self::start(layout, |_| 0);
        let mut total = 0;
        for hole in layout.holes() {
            *position.seeds_mut(hole) = seeds(hole);
            total += u32::from(position.seeds(hole));
        }
        match turn {
            _ if total > layout.max_seeds.into() => {
                Err(PositionError::TooManySeeds(layout.max_seeds))
            }
            // A chain waits where a seed fell on others.
            Turn::Chain(_, pit) if position.pit(pit) < 2 => {
                Err(PositionError::BadChain(pit.to_string().as_str().into()))
            }
            _ => Ok(Self { turn, ..position }),
        }
    }

    /// South to move, with the same row on both sides.
    pub(crate) fn start(layout: Layout, seeds: impl Fn(usize) -> u8) -> Self {
        let row = std::array::from_fn(|column| {
            layout.pit(Side::South, column).map_or(0, |_| seeds(column))
        });
        Self {
            layout,
            rows: [row; 2],
            stores: [0; 2],
            claimed: [None; 2],
            turn: Turn::Pick(Side::South),
        }
    }

    /// Reads a position of this board.
    pub fn parse(layout: Layout, text: &str) -> Result<Self, PositionError> {
        let (pits, found) = (layout.pits().count(), text.split('-').count());
        if !(pits + 3..=pits + 4).contains(&found) {
            return Err(PositionError::PartCount { pits, found });
        }
        let mut parts: Vec<&str> = text.split('-').map(str::trim).collect();
        let mut claimed = [None; 2];
        for (pit, part) in layout.pits().zip(&mut parts) {
            if part.eq_ignore_ascii_case("T") {
                *part = "0";
                if claimed[pit.side.index()].replace(pit.column).is_some() {
                    return Err(PositionError::BadTuzdyk(pit));
                }
            }
        }
        let count = |&part: &&str| match part.parse::<u8>() {
            _ if part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(PositionError::BadCount(part.into()))
            }
            count => count.map_err(|_| PositionError::TooManySeeds(layout.max_seeds)),
        };
        let counts: Result<Vec<u8>, _> = parts[..pits + 2].iter().map(count).collect();
        let mut counts = counts?.into_iter();
        let mover = match parts[pits + 2] {
            "S" | "s" => Some(Side::South),
            "N" | "n" => Some(Side::North),
            "X" | "x" => None,
            side => return Err(PositionError::BadSide(side.into())),
        };
        let turn = match parts.get(pits + 3) {
            None => mover.map_or(Turn::Over, Turn::Pick),
            Some(&chain) => mover
                .zip(chain.parse().ok().and_then(|pit| layout.pit_named(pit)))
                .map(|(side, pit)| Turn::Chain(side, pit))
                .ok_or_else(|| PositionError::BadChain(chain.into()))?,
        };
        let position = Self::new(layout, turn, |_| counts.next().unwrap_or_default())?;
        Ok(Self {
            claimed,
            ..position
        })
    }

    /// The same board, waiting for something else.
    #[must_use]
    pub const fn with_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// The same turn and tuzdyks with other seeds. A tuzdyk that is given any is a plain pit again.
    pub fn with_seeds(self, seeds: impl FnMut(Hole) -> u8) -> Result<Self, PositionError> {
        let filled = Self::new(self.layout, self.turn, seeds)?;
        let kept = self.tuzdyks().filter(|&pit| filled.pit(pit) == 0);
        Ok(kept.fold(filled, Self::with_tuzdyk))
    }

    /// The same board with `pit` emptied and claimed, in place of any other tuzdyk of its row.
    #[must_use]
    pub const fn with_tuzdyk(mut self, pit: Pit) -> Self {
        *self.seeds_mut(Hole::Pit(pit)) = 0;
        self.claimed[pit.side.index()] = Some(pit.column);
        self
    }

    /// The same board with no tuzdyk in the row of `pit`.
    #[must_use]
    pub const fn without_tuzdyk(mut self, pit: Pit) -> Self {
        self.claimed[pit.side.index()] = None;
        self
    }

    /// The pit of the other row that `owner` has claimed.
    pub fn tuzdyk(&self, owner: Side) -> Option<Pit> {
        let side = owner.opponent();
        self.claimed[side.index()].map(|column| Pit { side, column })
    }

    /// South's tuzdyk and North's, if they have one.
    pub fn tuzdyks(&self) -> impl Iterator<Item = Pit> + use<> {
        Side::BOTH
            .map(|owner| self.tuzdyk(owner))
            .into_iter()
            .flatten()
    }

    /// Whether the player of the other row has claimed `pit`.
    #[inline]
    pub fn is_tuzdyk(&self, pit: Pit) -> bool {
        self.claimed[pit.side.index()] == Some(pit.column)
    }

    /// The board that it stands on.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The seeds in each pit of a row, in sowing order.
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side.index()][..self.layout.columns.into()]
    }

    /// The seeds in a pit.
    pub const fn pit(&self, pit: Pit) -> u8 {
        self.rows[pit.side.index()][pit.column()]
    }

    /// The seeds in a player's store.
    pub const fn store(&self, side: Side) -> u8 {
        self.stores[side.index()]
    }

    /// The seeds in a pit or store.
    pub const fn seeds(&self, hole: Hole) -> u8 {
        match hole {
            Hole::Pit(pit) => self.pit(pit),
            Hole::Store(side) => self.store(side),
        }
    }

    /// The seeds in a player's row.
    #[inline]
    pub fn row_seeds(&self, side: Side) -> u8 {
        self.rows[side.index()].iter().sum()
    }

    /// Whether either player's row has no seeds.
    pub fn has_empty_row(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.row_seeds(side) == 0)
    }

    /// The seeds in both rows.
    pub fn seeds_in_play(&self) -> u8 {
        self.row_seeds(Side::South) + self.row_seeds(Side::North)
    }

    /// The seeds in both rows and both stores.
    pub fn total_seeds(&self) -> u8 {
        self.seeds_in_play() + self.stores[0] + self.stores[1]
    }

    /// How far a player's store is ahead of the other's.
    pub const fn margin(&self, side: Side) -> i32 {
        self.store(side) as i32 - self.store(side.opponent()) as i32
    }

    /// The player whose store holds more than half of all seeds, which assures the win.
    pub fn majority(&self) -> Option<Side> {
        let half = self.total_seeds() / 2;
        Side::BOTH.into_iter().find(|&side| self.store(side) > half)
    }

    /// What the position waits for.
    pub const fn turn(&self) -> Turn {
        self.turn
    }

    /// The player to move, unless the game is over.
    pub const fn mover(&self) -> Option<Side> {
        match self.turn {
            Turn::Pick(side) | Turn::Chain(side, _) => Some(side),
            Turn::Over => None,
        }
    }

    const fn seeds_mut(&mut self, hole: Hole) -> &mut u8 {
        match hole {
            Hole::Pit(pit) => &mut self.rows[pit.side.index()][pit.column()],
            Hole::Store(side) => &mut self.stores[side.index()],
        }
    }
}

/// What a [`Variant`](crate::Variant) does to a board. Each motion tells the sink.
impl Position {
    /// Takes the seeds of the pit that a move begins with, and returns how many.
    pub fn lift(&mut self, pit: Pit, sink: &mut impl Sink) -> u8 {
        if matches!(self.turn, Turn::Chain(..)) {
            return self.relay(pit, sink);
        }
        sink.record(Event::Lift(pit, self.pit(pit)));
        self.take(pit)
    }

    /// Like [`Position::lift`], but one seed stays unless it is the only one.
    pub fn lift_leaving_one(&mut self, pit: Pit, sink: &mut impl Sink) -> u8 {
        let hand = self.pit(pit) - u8::from(self.pit(pit) > 1);
        sink.record(Event::Lift(pit, hand));
        *self.seeds_mut(Hole::Pit(pit)) -= hand;
        hand
    }

    /// Takes the seeds of the pit that a chain goes on from, and returns how many.
    pub fn relay(&mut self, pit: Pit, sink: &mut impl Sink) -> u8 {
        sink.record(Event::Relay(pit, self.pit(pit)));
        self.take(pit)
    }

    /// Drops `seeds` one by one into the holes after `from`, and returns the last of them.
    pub fn sow(&mut self, from: Hole, seeds: u8, mover: Side, sink: &mut impl Sink) -> Hole {
        (0..seeds).fold(from, |last, _| {
            let hole = self.layout.next(last, mover);
            if let Hole::Pit(pit) = hole
                && self.is_tuzdyk(pit)
            {
                let owner = pit.side.opponent();
                self.stores[owner.index()] += 1;
                sink.record(Event::Toll(pit, self.store(owner)));
            } else {
                *self.seeds_mut(hole) += 1;
                sink.record(Event::Drop(hole, self.seeds(hole)));
            }
            hole
        })
    }

    /// Moves the seeds of a pit, if it has any, to the store of `side`.
    pub fn capture(&mut self, pit: Pit, side: Side, kind: CaptureKind, sink: &mut impl Sink) {
        if self.pit(pit) > 0 {
            sink.record(Event::Capture(pit, side, self.pit(pit), kind));
            self.stores[side.index()] += self.take(pit);
        }
        if kind == CaptureKind::Tuzdyk {
            *self = self.with_tuzdyk(pit);
        }
    }

    /// Ends the game and counts. The fuller store wins.
    pub fn finish(&mut self, reason: Reason, sweep: Sweep, sink: &mut impl Sink) -> Outcome {
        for pit in self.layout.pits() {
            let side = match sweep {
                _ if self.pit(pit) == 0 => continue,
                Sweep::Nobody => break,
                Sweep::OwnRows => pit.side,
                Sweep::All(side) => side,
            };
            sink.record(Event::Sweep(pit, side, self.pit(pit)));
            self.stores[side.index()] += self.take(pit);
        }
        self.turn = Turn::Over;
        Outcome {
            reason,
            sweep,
            scores: self.stores,
            winner: Side::BOTH.into_iter().find(|&side| self.margin(side) > 0),
        }
    }

    fn take(&mut self, pit: Pit) -> u8 {
        std::mem::take(self.seeds_mut(Hole::Pit(pit)))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hole in self.layout.holes() {
            match hole {
                Hole::Pit(pit) if self.is_tuzdyk(pit) => f.write_str("T-")?,
                _ => write!(f, "{}-", self.seeds(hole))?,
            }
        }
        f.write_str(self.mover().map_or("X", |side| ["S", "N"][side.index()]))?;
        match self.turn {
            Turn::Chain(_, pit) => write!(f, "-{pit}"),
            _ => Ok(()),
        }
    }
}
