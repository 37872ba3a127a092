//! A position of Bao.

use mancala_rules::{Direction, Hole, Position, Side, Turn};

use super::starts::pit_of;
use crate::board::{AnyBoard, SearchBoard, mix};
use crate::model::Choice;
use crate::packed::ring::{Ring, Way, holes_with, seeds_of};

/// The pits in a row.
pub const COLUMNS: usize = 8;
/// A player's pits. Their ring goes along the front row from the left, and back along the other.
pub const PITS: usize = 2 * COLUMNS;
pub const HOUSE: usize = 4;
/// A house works while it has this many seeds.
const WORKING_HOUSE: usize = 6;

/// In each array the mover comes first, and then the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BaoBoard {
    pub(super) rings: [Ring; 2],
    pub(super) reserves: [u8; 2],
    pub(super) owns_house: [bool; 2],
    /// A bit for the mover's front pit that a takasia blocks, if one does.
    pub(super) blocked: u8,
    /// The way that the mover's hand was going, if it waits in the house.
    pub(super) waiting: Option<Way>,
}

impl BaoBoard {
    /// The board of a game that is not over.
    pub fn new(position: &Position) -> Self {
        let layout = position.layout();
        let mover = position.mover().unwrap_or(Side::South);
        let sides = [mover, mover.opponent()];
        let ring = |side| {
            let back_row = layout.pits_of(side).rev().take(COLUMNS);
            Ring::new(
                layout
                    .row(side)
                    .chain(back_row)
                    .map(|pit| position.pit(pit)),
            )
        };
        let mut board = Self {
            rings: sides.map(ring),
            reserves: sides.map(|side| position.seeds(Hole::Reserve(side))),
            owns_house: [false; 2],
            blocked: 0,
            waiting: None,
        };
        for (hole, mark) in position.marks() {
            match (hole, mark.name) {
                (Hole::Pit(pit), "house") => {
                    board.owns_house[usize::from(pit.side() != mover)] = true;
                }
                (Hole::Pit(pit), "blocked") => board.blocked = 1 << pit.column(),
                _ => {}
            }
        }
        if let Turn::Chain(side, _) = position.turn() {
            let heads_right = position.memory(side) == Direction::Right as u8;
            board.waiting = Some(if heads_right {
                Way::Forward
            } else {
                Way::Backward
            });
        }
        board
    }

    /// The seeds in a pit of the mover's ring (0) or the opponent's (1).
    #[inline(always)]
    pub const fn seeds_at(&self, player: usize, pit: usize) -> usize {
        self.rings[player].get(pit)
    }

    #[inline(always)]
    pub const fn reserve(&self, player: usize) -> u8 {
        self.reserves[player]
    }

    #[inline(always)]
    pub const fn owns_house(&self, player: usize) -> bool {
        self.owns_house[player]
    }

    /// A bit for each of a player's front pits that holds at least so many seeds.
    #[inline(always)]
    pub const fn front_pits_with(&self, player: usize, least: u8) -> u8 {
        holes_with(self.rings[player].0[0], least)
    }

    #[inline(always)]
    pub const fn front_seeds(&self, player: usize) -> u8 {
        seeds_of(self.rings[player].0[0])
    }

    /// The seeds in a player's pits and reserve.
    #[inline(always)]
    pub const fn seeds(&self, player: usize) -> u8 {
        self.rings[player].seeds() + self.reserves[player]
    }

    /// The mover's front pit that a takasia blocks.
    #[inline(always)]
    pub fn blocked_pit(&self) -> Option<usize> {
        self.blocked.checked_ilog2().map(|pit| pit as usize)
    }

    /// Whether the mover has to choose between stopping in the house and sowing it.
    #[inline(always)]
    pub const fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    #[inline(always)]
    pub(super) const fn has_working_house(&self, player: usize) -> bool {
        self.owns_house[player] && self.seeds_at(player, HOUSE) >= WORKING_HOUSE
    }

    /// Empties a pit, and returns what it held. A house is then lost.
    #[inline(always)]
    pub(super) const fn take(&mut self, player: usize, pit: usize) -> usize {
        if pit == HOUSE {
            self.owns_house[player] = false;
        }
        self.rings[player].take(pit)
    }

    /// The board as the opponent sees it, with no pit blocked.
    #[inline(always)]
    pub(super) const fn flipped(&self) -> Self {
        Self {
            rings: [self.rings[1], self.rings[0]],
            reserves: [self.reserves[1], self.reserves[0]],
            owns_house: [self.owns_house[1], self.owns_house[0]],
            blocked: 0,
            waiting: None,
        }
    }
}

/// The opponent's front pit that faces one of the mover's.
#[inline(always)]
pub const fn facing(pit: usize) -> usize {
    COLUMNS - 1 - pit
}

impl From<BaoBoard> for AnyBoard {
    #[inline]
    fn from(board: BaoBoard) -> Self {
        Self::Bao(board)
    }
}

impl SearchBoard for BaoBoard {
    #[inline]
    fn columns(self) -> usize {
        COLUMNS
    }

    #[inline]
    fn pit(self, pit: usize) -> usize {
        self.seeds_at(pit / COLUMNS, pit % COLUMNS)
    }

    #[inline]
    fn handful(self, choice: Choice) -> Option<usize> {
        pit_of(choice).map(|pit| self.seeds_at(0, pit))
    }

    #[inline]
    fn margin(self) -> i32 {
        i32::from(self.seeds(0)) - i32::from(self.seeds(1))
    }

    #[inline]
    fn seeds_in_play(self) -> u8 {
        self.seeds(0) + self.seeds(1)
    }

    #[inline]
    fn has_empty_row(self) -> bool {
        self.rings[0].0[0] == 0 || self.rings[1].0[0] == 0
    }

    #[inline]
    fn hash(self, salt: u64) -> u64 {
        let rest = u64::from_le_bytes([
            self.reserves[0],
            self.reserves[1],
            self.owns_house[0].into(),
            self.owns_house[1].into(),
            self.blocked,
            self.waiting.map_or(0, |way| way as u8 + 1),
            0,
            0,
        ]);
        mix(self.rings[1].hash(self.rings[0].hash(salt)) ^ rest)
    }
}
