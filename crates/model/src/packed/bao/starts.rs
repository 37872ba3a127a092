//! Where a move of Bao may start. Whether it ever ends is found out by sowing it.

use super::board::{BaoBoard, COLUMNS, HOUSE, PITS};
use crate::model::Choice;
use crate::packed::ring::{Way, bits, holes_with};

/// A pit with more seeds never starts a capture.
const MOST_TO_CAPTURE: u8 = 15;
/// A capture at one of these pits has to enter the left end, and so is sown forward.
pub const NEAR_LEFT_END: u8 = 0b0000_0011;
pub const NEAR_RIGHT_END: u8 = 0b1100_0000;

pub const SOW_ON: Choice = 2 * PITS as Choice;
pub const STOP: Choice = SOW_ON + 1;

/// A bit for each pit of the ring that a move may start from, for either way round.
#[derive(Clone, Copy, Default)]
pub struct Starts {
    forward: u16,
    backward: u16,
    /// A bit for each front pit at which one of them makes its first capture. A takasa has none.
    pub capture_points: u8,
}

impl Starts {
    /// The starts of the player to move, who does not wait in the house.
    #[inline(always)]
    pub fn of_mover(board: &BaoBoard) -> Self {
        let mut starts = Self::capturing(board, 0);
        if !starts.are_captures() {
            starts = Self::takasa(board);
        }
        starts.forward &= !u16::from(board.blocked);
        starts.backward &= !u16::from(board.blocked);
        starts
    }

    /// The starts with which the mover (0) or the opponent (1) would capture.
    #[inline(always)]
    pub fn capturing(board: &BaoBoard, player: usize) -> Self {
        let facing_seeds = holes_with(board.rings[1 - player].0[0].swap_bytes(), 1);
        let mut points = board.front_pits_with(player, 1) & facing_seeds;
        if player == 0 {
            points &= !board.blocked;
        }
        if points == 0 || board.reserves[player] > 0 {
            return Self {
                forward: (points & !NEAR_RIGHT_END).into(),
                backward: (points & !NEAR_LEFT_END).into(),
                capture_points: points,
            };
        }
        let may_capture =
            pits_with(board, player, 2) & !pits_with(board, player, MOST_TO_CAPTURE + 1);
        let points = u16::from(points);
        let mut starts = Self::default();
        for pit in bits(may_capture) {
            let seeds = board.seeds_at(player, pit);
            let forward = points & 1 << Way::Forward.step::<PITS>(pit, seeds);
            let backward = points & 1 << Way::Backward.step::<PITS>(pit, seeds);
            starts.forward |= u16::from(forward != 0) << pit;
            starts.backward |= u16::from(backward != 0) << pit;
            starts.capture_points |= (forward | backward) as u8;
        }
        starts
    }

    /// The starts of a mover who cannot capture.
    #[inline(always)]
    fn takasa(board: &BaoBoard) -> Self {
        let occupied = board.front_pits_with(0, 1);
        let with_two = board.front_pits_with(0, 2);
        let is_alone = occupied.is_power_of_two();
        let is_first_stage = board.reserves[0] > 0;
        let may_sow_single_seed = is_first_stage && (board.owns_house[0] || with_two == 0);
        let pits = if !is_first_stage && with_two == 0 {
            pits_with(board, 0, 2)
        } else if !may_sow_single_seed {
            with_two.into()
        } else if board.has_working_house(0) && !is_alone {
            (occupied & !(1 << HOUSE)).into()
        } else {
            occupied.into()
        };
        let mut starts = Self {
            forward: pits,
            backward: pits,
            capture_points: 0,
        };
        // All that the front row has must not leave it at once.
        if is_alone {
            starts.forward &= !(1 << (COLUMNS - 1));
            starts.backward &= !1;
        }
        starts
    }

    #[inline(always)]
    pub const fn are_captures(self) -> bool {
        self.capture_points != 0
    }

    #[inline(always)]
    pub const fn count(self) -> usize {
        (self.forward.count_ones() + self.backward.count_ones()) as usize
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = (usize, Way)> {
        let mut all = u32::from(self.forward) | u32::from(self.backward) << PITS;
        std::iter::from_fn(move || {
            if all == 0 {
                return None;
            }
            let place = all.trailing_zeros() as usize;
            all &= all - 1;
            Some((place % PITS, [Way::Forward, Way::Backward][place / PITS]))
        })
    }
}

#[inline(always)]
fn pits_with(board: &BaoBoard, player: usize, least: u8) -> u16 {
    let words = board.rings[player].0;
    u16::from_le_bytes(words.map(|word| holes_with(word, least)))
}

/// Moves are numbered by row and column, left before right. The ring runs leftwards along the back row.
#[inline(always)]
pub fn choice_of(pit: usize, way: Way) -> Choice {
    let goes_right = (pit < COLUMNS) == (way == Way::Forward);
    (2 * with_back_row_reversed(pit) + usize::from(goes_right)) as Choice
}

/// The pit of the ring that a move picks, if it picks one.
pub fn pit_of(choice: Choice) -> Option<usize> {
    (choice < SOW_ON).then(|| with_back_row_reversed(usize::from(choice) / 2))
}

#[inline(always)]
const fn with_back_row_reversed(pit: usize) -> usize {
    if pit < COLUMNS {
        pit
    } else {
        PITS - 1 - (pit - COLUMNS)
    }
}
