//! What the players in the tree are after.

use mancala_protocol::SEED;
use mancala_rules::MAX_SEEDS;

/// More than any margin.
const DECIDED: i32 = 100 * SEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The biggest margin.
    Margin,
    /// A sure win before any hoped-for margin. Where a majority ends the game, a player out for the
    /// margin would put the win off.
    Win,
}

impl Aim {
    /// The score of a game that ends with `margin`.
    #[inline]
    pub const fn final_score(self, margin: i32) -> i32 {
        match self {
            Self::Margin => margin * SEED,
            Self::Win => margin * SEED + margin.signum() * DECIDED,
        }
    }
}

/// The margin, in units of [`SEED`], that a score stands for under either aim.
pub const fn plain_score(score: i32) -> i32 {
    if score.abs() > MAX_SEEDS as i32 * SEED {
        score - score.signum() * DECIDED
    } else {
        score
    }
}
