//! The inputs of the games on a board of 2 × 6.

use mancala_model::SearchBoard;
use mancala_model::packed::options::Chain;
use mancala_model::packed::{HarvestModel, PITS, PackedBoard, StoreModel};

use super::Inputs;
use crate::network::STAGES;

/// Fuller pits than this are not told apart.
const COUNTS: usize = 24;
const TOTALS: usize = 32;
const VARIANTS: usize = 12;
const CHAINS: usize = PITS + 1;
/// One for each pit and count, each number of seeds in play, each variant and each waiting chain.
pub const INPUTS: usize = PITS * COUNTS + TOTALS + VARIANTS + CHAINS;

/// The ways to combine captures, free turns and chains, the house rule for captures included.
const SOWINGS: usize = 16;
/// With house rules, each of those has six endings.
const HOUSE_VARIANTS: usize = 6 * SOWINGS;
/// A variant's input is so far after the first variant's. Those with house rules follow all others.
const FIRST_HOUSE_VARIANT: usize = VARIANTS + CHAINS;
pub const HOUSE_INPUTS: usize = INPUTS + HOUSE_VARIANTS;

pub fn store_variant(options: StoreModel) -> usize {
    let optional = usize::from(options.chain == Chain::Optional);
    let sowing = options.capture as usize * 4 + options.free_turn as usize * 2 + optional;
    if !options.has_house_rules() {
        return sowing;
    }
    let ending = options.leftover as usize * 2 + options.empty_row as usize;
    FIRST_HOUSE_VARIANT + ending * SOWINGS + sowing
}

pub fn harvest_variant(options: HarvestModel) -> usize {
    options.grand_slam as usize * 2 + options.leftover as usize
}

#[inline(always)]
pub fn inputs(board: PackedBoard, variant: usize) -> Inputs {
    let mut inputs = Inputs::NONE;
    let seeds = board.seeds_in_play() as usize;
    for pit in 0..PITS {
        inputs.switch_on(pit * COUNTS + board.pit(pit).min(COUNTS - 1));
    }
    let chain = board.chain().map_or(0, |pit| pit + 1);
    inputs.switch_on(PITS * COUNTS + (seeds / 2).min(TOTALS - 1));
    inputs.switch_on(PITS * COUNTS + TOTALS + variant);
    inputs.switch_on(PITS * COUNTS + TOTALS + VARIANTS + chain);
    inputs.stage = (seeds.saturating_sub(7) / 8).min(STAGES - 1) as u8;
    inputs
}
