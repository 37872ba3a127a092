//! The inputs of Togyzkumalak and Bestemshe.

use mancala_model::SearchBoard;
use mancala_model::packed::KazanBoard;

use super::Inputs;
use crate::network::STAGES;

const TOTALS: usize = 32;
/// Captures of twice this many seeds, or more, are not told apart.
const PRIZES: usize = 16;

/// The counts of a pit: two laps and a bit, and then one for a claimed pit.
const fn counts(columns: usize) -> usize {
    4 * columns + 3
}

/// For each side: one for each pit and count, each total of its row, and each best capture, with
/// and without a pit to claim.
pub const fn input_count(columns: usize) -> usize {
    2 * (columns * counts(columns) + TOTALS + 2 * PRIZES)
}

#[inline(always)]
pub fn inputs(board: &KazanBoard) -> Inputs {
    let mut inputs = Inputs::NONE;
    let (columns, counts) = (board.columns(), counts(board.columns()));
    let claimed = counts - 1;
    for row in 0..2 {
        let mut first = row * input_count(columns) / 2;
        for (column, &seeds) in board.row(row).iter().enumerate() {
            let mut count = usize::from(seeds);
            // A lap fewer is as odd, and lands in the same pit.
            while count >= claimed {
                count -= 2 * columns;
            }
            let is_claimed = board.claimed(row) == Some(column);
            inputs.switch_on(first + if is_claimed { claimed } else { count });
            first += counts;
        }
        inputs.switch_on(first + usize::from(board.row_seeds(row) / 3).min(TOTALS - 1));
        let (capture, claims) = board.prizes(row);
        let prize = usize::from(capture / 2).min(PRIZES - 1) + PRIZES * usize::from(claims);
        inputs.switch_on(first + TOTALS + prize);
    }
    // The stages part at a sixth, a third and a half of the seeds.
    let (seeds, step) = (usize::from(board.seeds_in_play()), columns * columns / 3);
    inputs.stage = (1..STAGES).filter(|stage| seeds >= stage * step).count() as u8;
    inputs
}
