//! Which move a proof tries first: one that is likely to be enough, and cheap to prove.

use mancala_rules::{Chain, StoreOptions};

use crate::board::{Next, Step};
use crate::guess::{BEYOND, Guesser};
use crate::network::UNIT;
use crate::proof::Branch;
use crate::tables::Tables;

/// No look-ahead goes deeper, so that none holds up a pause.
const DEEPEST: i32 = 7;

/// Banked seeds shrink the rest of the proof, and a free turn leaves no replies to refute.
#[inline]
fn cheapness(step: &Step) -> i32 {
    let keeps_turn = step.next != Next::Pass;
    i32::from(step.gain) * UNIT + i32::from(keeps_turn) * 3 * UNIT / 2
}

/// How far it pays to look ahead: further on a full board, and less where the answer looks plain.
#[inline]
pub(crate) fn lookahead(tables: &Tables, options: StoreOptions, seeds: u8, plainness: i32) -> u8 {
    let beyond_table = i32::from(seeds) - i32::from(tables.endgame.reach(options).max(12));
    match options.chain {
        Chain::Off => ((2 * beyond_table - 3 * plainness / UNIT) / 5).clamp(0, DEEPEST) as u8,
        Chain::Optional | Chain::Forced => 0,
    }
}

/// Sorts `open`, indices into `branches`, with the most promising last. Returns the work it took.
#[inline(always)]
pub(crate) fn order(
    tables: &Tables,
    options: StoreOptions,
    seeds: u8,
    need: u8,
    branches: &[Branch],
    open: &mut [i32],
) -> u64 {
    let mut guesser = Guesser::new(tables, options);
    let need = i32::from(need) * UNIT - UNIT / 2;
    // While sorting, each index carries its merit in the bits above it.
    let mut top = i32::MIN;
    for entry in open.iter_mut() {
        let step = &branches[*entry as usize].step;
        let share = guesser.glance(step);
        top = top.max(share);
        *entry |= (share + cheapness(step)) << 3;
    }
    open.sort_unstable();
    let depth = lookahead(tables, options, seeds, (top - need).abs());
    if depth > 0 {
        let mut best = need - 2 * UNIT;
        for entry in open.iter_mut().rev() {
            let step = &branches[(*entry & 7) as usize].step;
            let bonus = cheapness(step);
            let merit = guesser.share_within(step, depth, best - bonus, BEYOND) + bonus;
            if merit > best {
                (best, *entry) = (merit, (merit + BEYOND) << 3 | *entry & 7);
            }
        }
        open.sort_unstable();
    }
    open.iter_mut().for_each(|entry| *entry &= 7);
    guesser.boards
}
