//! The seeds on the board and whose turn it is.

use std::fmt;
use std::str::FromStr;

use crate::board::PITS;
use crate::{Hole, MAX_SEEDS, PITS_PER_SIDE, Pit, PositionError, Side};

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

/// A board of at most [`MAX_SEEDS`] seeds, written `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pits: [u8; PITS],
    pub(crate) stores: [u8; 2],
    pub(crate) turn: Turn,
}

impl Position {
    /// A position from the pits `A` to `f`, South's store and North's.
    pub fn new(pits: [u8; PITS], stores: [u8; 2], turn: Turn) -> Result<Self, PositionError> {
        let total: u32 = pits.iter().chain(&stores).map(|&n| u32::from(n)).sum();
        if total > u32::from(MAX_SEEDS) {
            return Err(PositionError::TooManySeeds);
        }
        // A chain waits where a seed fell on others.
        if let Turn::Chain(_, pit) = turn
            && pits[pit.index()] < 2
        {
            return Err(PositionError::BadChain(pit.to_string().as_str().into()));
        }
        Ok(Self { pits, stores, turn })
    }

    /// South to move, with `row` on both sides.
    pub(crate) fn start(row: [u8; PITS_PER_SIDE]) -> Self {
        Self {
            pits: std::array::from_fn(|index| row[index % PITS_PER_SIDE]),
            stores: [0; 2],
            turn: Turn::Pick(Side::South),
        }
    }

    /// The seeds in the pits `A` to `f`.
    pub const fn pits(&self) -> [u8; PITS] {
        self.pits
    }

    /// The seeds in a pit.
    pub const fn pit(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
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
        side.pits().map(|pit| self.pit(pit)).sum()
    }

    /// The seeds in both rows.
    #[inline]
    pub fn seeds_in_play(&self) -> u8 {
        self.pits.iter().sum()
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
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hole in Hole::all() {
            write!(f, "{}-", self.seeds(hole))?;
        }
        f.write_str(match self.mover() {
            Some(Side::South) => "S",
            Some(Side::North) => "N",
            None => "X",
        })?;
        match self.turn {
            Turn::Chain(_, pit) => write!(f, "-{pit}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let part_count = text.split('-').count();
        if !(Hole::COUNT + 1..=Hole::COUNT + 2).contains(&part_count) {
            return Err(PositionError::PartCount(part_count));
        }
        let mut parts = text.split('-').map(str::trim);
        let (mut pits, mut stores) = ([0; PITS], [0; 2]);
        for (count, part) in pits.iter_mut().chain(&mut stores).zip(parts.by_ref()) {
            *count = parse_count(part)?;
        }
        let turn = parse_turn(parts.next().unwrap_or_default(), parts.next())?;
        Self::new(pits, stores, turn)
    }
}

fn parse_count(text: &str) -> Result<u8, PositionError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PositionError::BadCount(text.into()));
    }
    text.parse().map_err(|_| PositionError::TooManySeeds)
}

fn parse_turn(side: &str, chain: Option<&str>) -> Result<Turn, PositionError> {
    let mover = match side {
        "S" | "s" => Some(Side::South),
        "N" | "n" => Some(Side::North),
        "X" | "x" => None,
        _ => return Err(PositionError::BadSide(side.into())),
    };
    let Some(chain) = chain else {
        return Ok(mover.map_or(Turn::Over, Turn::Pick));
    };
    match (mover, chain.parse().ok().and_then(Pit::from_letter)) {
        (Some(side), Some(pit)) => Ok(Turn::Chain(side, pit)),
        _ => Err(PositionError::BadChain(chain.into())),
    }
}
