//! The inputs of Bao and Kujifunza.

use mancala_model::packed::BaoBoard;

use super::{Groups, Inputs};

const COLUMNS: usize = 8;
/// A pit of 16 or more can start no capture, and such pits are not told apart.
const COUNTS: usize = 17;
const RESERVES: usize = 23;
const THREATS: usize = 8;
/// The front pits that have seeds, and up to three of those that have several.
const FRONT_SHAPES: usize = (COLUMNS + 1) * 4;
const FRONT_TOTALS: usize = 16;
const TOTALS: usize = 32;
/// Each blocked pit, a wait in the house, and neither.
const NOTES: usize = COLUMNS + 2;

const INPUTS_A_PLAYER: usize =
    3 * COLUMNS * COUNTS + 2 * RESERVES + THREATS + FRONT_SHAPES + FRONT_TOTALS + TOTALS;
pub const INPUTS: usize = 2 * INPUTS_A_PLAYER + NOTES;

#[inline(always)]
pub fn inputs(board: &BaoBoard) -> Inputs {
    let mut groups = Groups::NONE;
    let threats = [board.threats(0), board.threats(1)];
    for player in 0..2 {
        let threatened_pits = threats[1 - player].pits;
        for pit in 0..COLUMNS {
            let count = board.seeds_at(player, pit).min(COUNTS - 1);
            let is_threatened = usize::from(threatened_pits >> pit & 1);
            groups.add(2 * count + is_threatened, 2 * COUNTS);
            groups.add(board.seeds_at(player, COLUMNS + pit), COUNTS);
        }
        let reserve = usize::from(board.reserve(player)).min(RESERVES - 1);
        groups.add(
            2 * reserve + usize::from(board.owns_house(player)),
            2 * RESERVES,
        );
        groups.add(threats[player].moves, THREATS);
        let front_pits_with = |least| board.front_pits_with(player, least).count_ones() as usize;
        groups.add(
            4 * front_pits_with(1) + front_pits_with(2).min(3),
            FRONT_SHAPES,
        );
        groups.add(usize::from(board.front_seeds(player) / 2), FRONT_TOTALS);
        groups.add(usize::from(board.seeds(player) / 2), TOTALS);
    }
    let note = match board.blocked_pit() {
        Some(pit) => pit,
        None => COLUMNS + usize::from(board.is_waiting()),
    };
    groups.add(note, NOTES);
    let stage = match board.reserve(0) + board.reserve(1) {
        0 => 0,
        1..=12 => 1,
        13..=28 => 2,
        _ => 3,
    };
    groups.finish(INPUTS, stage)
}
