//! A shallow alpha-beta search over the network, which tells a proof what to try first.

use mancala_rules::{Chain, StoreOptions};

use crate::board::{Next, ROW, Step};
use crate::network::UNIT;
use crate::tables::Tables;

/// More than any share.
pub(crate) const BEYOND: i32 = 256 * UNIT;

/// Guesses shares, in [`UNIT`]s.
pub struct Guesser<'a> {
    tables: &'a Tables,
    options: StoreOptions,
    reach: u8,
    /// The boards looked at so far.
    pub boards: u64,
}

impl<'a> Guesser<'a> {
    /// A guesser that leans on whatever part of the endgame table is built.
    pub fn new(tables: &'a Tables, options: StoreOptions) -> Self {
        Self {
            tables,
            options,
            reach: tables.endgame.reach(options),
            boards: 0,
        }
    }

    /// The share of whoever made `step`, without looking ahead.
    #[inline(always)]
    pub fn glance(&self, step: &Step) -> i32 {
        let half = i32::from(step.board.seeds()) * UNIT / 2;
        let later = match step.next {
            // Chains upset a board too much for the network to see through.
            _ if self.options.chain != Chain::Off => half,
            Next::Over => 0,
            Next::Pass => half - self.tables.network.edge(step.board),
            Next::Again | Next::Chain(_) => half + self.tables.network.edge(step.board),
        };
        i32::from(step.gain) * UNIT + later
    }

    /// The share of whoever made `step`, looking `depth` moves ahead.
    pub fn share(&mut self, step: &Step, depth: u8) -> i32 {
        self.share_within(step, depth, -BEYOND, BEYOND)
    }

    /// Like [`Guesser::share`], but outside `alpha..beta` the result is only a bound.
    pub(crate) fn share_within(&mut self, step: &Step, depth: u8, alpha: i32, beta: i32) -> i32 {
        self.deepen(step, self.glance(step), depth, alpha, beta)
    }

    #[inline(always)]
    fn deepen(&mut self, step: &Step, glance: i32, depth: u8, alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return glance;
        }
        let (gain, seeds) = (i32::from(step.gain) * UNIT, step.board.seeds());
        match step.next {
            Next::Over => gain,
            Next::Pass | Next::Again if seeds <= self.reach => {
                i32::from(step.share(self.tables.endgame.share(step.board.rank()))) * UNIT
            }
            Next::Pass => {
                let all = gain + i32::from(seeds) * UNIT;
                all - self.best(step, depth - 1, all - beta, all - alpha)
            }
            _ => gain + self.best(step, depth - 1, alpha - gain, beta - gain),
        }
    }

    fn best(&mut self, from: &Step, depth: u8, alpha: i32, beta: i32) -> i32 {
        let mut steps = [Step::default(); ROW];
        let mut order = [0; ROW];
        let mut count = 0;
        from.for_each_reply(self.options, |step| {
            steps[count] = step;
            order[count] = self.glance(&step) << 3 | count as i32;
            count += 1;
        });
        self.boards += count as u64;
        let mut best = i32::MIN;
        for _ in 0..count {
            let first = order[..count].iter().copied().max().unwrap_or(0);
            let index = (first & 7) as usize;
            order[index] = i32::MIN;
            best = best.max(self.deepen(&steps[index], first >> 3, depth, alpha.max(best), beta));
            if best >= beta || depth == 0 {
                break;
            }
        }
        best
    }
}
