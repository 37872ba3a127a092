//! The likely score of a position, without looking ahead.

use fastrand::Rng;
use mancala_model::{Model, SearchBoard};
use mancala_protocol::SEED;

use super::score::Aim;
use crate::knowledge::Judge;
use crate::levels::Style;

/// A game as one search sees it.
pub struct Estimator<M> {
    pub model: M,
    pub style: Style,
    pub aim: Aim,
    pub rng: Rng,
}

impl<M: Model> Estimator<M> {
    #[inline]
    pub fn estimate(&mut self, judge: &Judge, board: M::Board) -> i32 {
        if let Some(worth) = judge.worth(board) {
            let delay = worth.margin().signum() * worth.wait().min(SEED / 2);
            return (board.margin() + worth.margin()) * SEED - delay;
        }
        let mut prospects = match self.style.judgement {
            0 => 0,
            100 => judge.prospects(board),
            percent => judge.prospects(board) * percent / 100,
        };
        if self.style.blur > 0 {
            prospects += self.rng.i32(-self.style.blur..=self.style.blur) * self.model.stakes();
            prospects += self.style.liking(board);
        }
        if let Some(seeds) = self.model.at_stake(board) {
            prospects = prospects.clamp(-seeds * SEED, seeds * SEED);
        }
        board.margin() * SEED + prospects
    }
}
