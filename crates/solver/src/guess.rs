//! A shallow alpha-beta search over the network, which tells a proof what to try first.

use mancala_model::packed::{COLUMNS, PackedBoard, Solvable, rank};
use mancala_model::{Child, Next, SearchBoard};

use crate::network::UNIT;
use crate::share::total_share;
use crate::tables::Tables;

/// More than any share.
pub(crate) const BEYOND: i32 = 256 * UNIT;

/// Guesses shares, in [`UNIT`]s.
pub struct Guesser<'a> {
    tables: &'a Tables,
    model: Solvable,
    reach: u8,
    /// The boards looked at so far.
    pub boards: u64,
}

impl<'a> Guesser<'a> {
    /// A guesser that leans on whatever part of the endgame table is built.
    pub fn new(tables: &'a Tables, model: Solvable) -> Self {
        Self {
            tables,
            model,
            reach: tables.endgame.reach(model),
            boards: 0,
        }
    }

    /// The share of whoever made `child`, without looking ahead.
    #[inline(always)]
    pub fn estimate(&self, child: &Child) -> i32 {
        let half = i32::from(self.model.stake(child.board)) * UNIT / 2;
        let edge = || self.tables.network.edge(child.board) * i32::from(self.model.shares_a_seed());
        let later = match child.next {
            // Chains upset a board too much for the network to see through.
            _ if self.model.has_chains() => half,
            Next::Over(_) => 0,
            Next::Opponent => half - edge(),
            Next::Mover => half + edge(),
        };
        i32::from(child.gain) * UNIT + later
    }

    /// The share of whoever made `child`, looking `depth` moves ahead.
    pub fn share(&mut self, child: &Child, depth: u8) -> i32 {
        self.share_within(child, depth, -BEYOND, BEYOND)
    }

    /// Like [`Guesser::share`], but outside `alpha..beta` the result is only a bound.
    pub(crate) fn share_within(&mut self, child: &Child, depth: u8, alpha: i32, beta: i32) -> i32 {
        self.deepen(child, self.estimate(child), depth, alpha, beta)
    }

    #[inline(always)]
    fn deepen(&mut self, child: &Child, estimate: i32, depth: u8, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return estimate;
        }
        let (gain, seeds) = (i32::from(child.gain) * UNIT, child.board.seeds_in_play());
        match child.next {
            Next::Over(_) => gain,
            _ if seeds <= self.reach && child.board.chain().is_none() => {
                let later = self.tables.endgame.share(rank(child.board));
                i32::from(total_share(self.model, child, later)) * UNIT
            }
            Next::Opponent => {
                let all = gain + i32::from(self.model.stake(child.board)) * UNIT;
                all - self.best(child.board, depth - 1, all - beta, all - alpha)
            }
            _ => gain + self.best(child.board, depth - 1, alpha - gain, beta - gain),
        }
    }

    fn best(&mut self, board: PackedBoard, depth: u8, alpha: i32, beta: i32) -> i32 {
        let mut children = [Child::default(); COLUMNS];
        let mut order = [0; COLUMNS];
        let mut count = 0;
        self.model.for_each_move(board, |child| {
            children[count] = child;
            order[count] = self.estimate(&child) << 3 | count as i32;
            count += 1;
        });
        self.boards += count as u64;
        let mut best = i32::MIN;
        for _ in 0..count {
            let first = order[..count].iter().copied().max().unwrap_or(0);
            let index = (first & 7) as usize;
            order[index] = i32::MIN;
            best =
                best.max(self.deepen(&children[index], first >> 3, depth, alpha.max(best), beta));
            if best >= beta || depth == 0 {
                break;
            }
        }
        best
    }
}
