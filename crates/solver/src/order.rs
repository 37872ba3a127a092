//! Which move a proof tries first: one that is likely to be enough, and cheap to prove.

use mancala_model::packed::Solvable;
use mancala_model::{Child, Next};

use crate::branch::Branch;
use crate::guess::{BEYOND, Guesser};
use crate::network::UNIT;
use crate::tables::Tables;

/// No look-ahead goes deeper, so that none holds up a pause.
const DEEPEST: i32 = 7;

/// Banked seeds shrink the rest of the proof, and a free turn leaves no replies to refute.
#[inline]
fn cheapness(child: &Child) -> i32 {
    let keeps_turn = child.next != Next::Opponent;
    i32::from(child.gain) * UNIT + i32::from(keeps_turn) * 3 * UNIT / 2
}

/// How far it pays to look ahead: further on a full board, and less where the answer looks plain.
#[inline]
pub(crate) fn lookahead(tables: &Tables, model: Solvable, seeds: u8, plainness: i32) -> u8 {
    let beyond_table = i32::from(seeds) - i32::from(tables.endgame.reach(model).max(12));
    if model.has_chains() {
        0
    } else {
        ((2 * beyond_table - 3 * plainness / UNIT) / 5).clamp(0, DEEPEST) as u8
    }
}

/// Sorts `open`, indices into `branches`, with the most promising last. Returns the work it took.
#[inline(always)]
pub(crate) fn order(
    tables: &Tables,
    model: Solvable,
    seeds: u8,
    need: u8,
    branches: &[Branch],
    open: &mut [i32],
) -> u64 {
    let mut guesser = Guesser::new(tables, model);
    let need = i32::from(need) * UNIT - UNIT / 2;
    // While sorting, each index carries its merit in the bits above it.
    let mut top = i32::MIN;
    for entry in open.iter_mut() {
        let child = &branches[*entry as usize].child;
        let share = guesser.estimate(child);
        top = top.max(share);
        *entry |= (share + cheapness(child)) << 3;
    }
    open.sort_unstable();
    let depth = lookahead(tables, model, seeds, (top - need).abs());
    if depth > 0 {
        let mut best = need - 2 * UNIT;
        for entry in open.iter_mut().rev() {
            let child = &branches[(*entry & 7) as usize].child;
            let bonus = cheapness(child);
            let merit = guesser.share_within(child, depth, best - bonus, BEYOND) + bonus;
            if merit > best {
                best = merit;
                *entry = (merit + BEYOND) << 3 | *entry & 7;
            }
        }
        open.sort_unstable();
    }
    open.iter_mut().for_each(|entry| *entry &= 7);
    guesser.boards
}
