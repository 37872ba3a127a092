//! The inputs of Congkak and Sungka.

use mancala_model::SearchBoard;
use mancala_model::packed::CongkakBoard;

use super::{Groups, Inputs, within_two_laps};

const PITS: usize = 14;
/// The holes that a hand sows round.
const LAP: usize = PITS + 1;
const ROW_TOTALS: usize = 32;
const TOTALS: usize = 50;
/// Either game, in the opening and after it.
const VARIANTS: usize = 4;

pub const INPUTS: usize = PITS * 2 * LAP + 2 * ROW_TOTALS + TOTALS + VARIANTS;

#[inline(always)]
pub fn inputs(board: &CongkakBoard, variant: usize) -> Inputs {
    let mut groups = Groups::NONE;
    for pit in 0..PITS {
        groups.add(within_two_laps(board.pit(pit), LAP), 2 * LAP);
    }
    for player in 0..2 {
        groups.add(usize::from(board.row_seeds(player) / 2), ROW_TOTALS);
    }
    let seeds = usize::from(board.seeds_in_play());
    groups.add(seeds / 2, TOTALS);
    groups.add(2 * variant + usize::from(board.is_opening()), VARIANTS);
    let stage = match seeds {
        ..14 => 0,
        14..30 => 1,
        30..56 => 2,
        _ => 3,
    };
    groups.finish(INPUTS, stage)
}
