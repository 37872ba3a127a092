//! The inputs of Ô ăn quan.

use mancala_model::SearchBoard;
use mancala_model::packed::{OAnQuanBoard, OAnQuanModel};

use super::{Groups, Inputs, within_two_laps};

const HOLES: usize = OAnQuanBoard::HOLES;
const ENDS: [usize; 2] = [HOLES / 2 - 1, HOLES - 1];
/// Fuller ends than this are not told apart.
const END_COUNTS: usize = 24;
const ROW_TOTALS: usize = 24;
/// A player who is ahead ends the game if they can, so the lead bears on what is yet to be won.
const LEADS: usize = 21;
const SEEDS_A_LEAD: i32 = 4;
const VARIANTS: usize = 8;

const FIELD_INPUTS: usize = (HOLES - 2) * 2 * HOLES;
pub const INPUTS: usize = FIELD_INPUTS + 4 * END_COUNTS + 2 * ROW_TOTALS + LEADS + VARIANTS;

pub fn variant(options: OAnQuanModel) -> usize {
    options.mandarin as usize * 4 + options.young as usize * 2 + options.gap as usize
}

#[inline(always)]
pub fn inputs(board: &OAnQuanBoard, variant: usize) -> Inputs {
    let mut groups = Groups::NONE;
    for field in 0..HOLES - 2 {
        groups.add(within_two_laps(board.pit(field), HOLES), 2 * HOLES);
    }
    let mut mandarins = 0;
    for end in ENDS {
        let mandarin = usize::from(board.has_mandarin(end));
        groups.add(
            2 * board.citizens(end).min(END_COUNTS - 1) + mandarin,
            2 * END_COUNTS,
        );
        mandarins += mandarin;
    }
    for player in 0..2 {
        groups.add(board.row_seeds(player).into(), ROW_TOTALS);
    }
    let lead = board.margin() / SEEDS_A_LEAD + LEADS as i32 / 2;
    groups.add(lead.max(0) as usize, LEADS);
    groups.add(variant, VARIANTS);
    // With both mandarins gone, the stages part by the citizens.
    let is_crowded = mandarins > 0 || board.seeds_in_play() > 12;
    groups.finish(INPUTS, mandarins + usize::from(is_crowded))
}
