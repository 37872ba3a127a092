//! What the players in the tree are after, and how it is counted.

use mancala_model::Ending;
use mancala_protocol::SEED;

/// The greatest margin that any game can have: a full store against as great a debt.
const WIDEST: i32 = 2 * u8::MAX as i32 * SEED;
/// What a win adds: enough that one with the fewest seeds still beats every margin.
const WIN: i32 = 2 * WIDEST + 1;
/// More than any score.
pub const INFINITE: i32 = 2 * WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The biggest margin.
    Margin,
    /// A sure win before any hoped-for margin. Where a majority ends the game, a player out for the
    /// margin would put the win off.
    Win,
}

impl Aim {
    #[inline]
    pub const fn final_score(self, ending: Ending) -> i32 {
        match self {
            Self::Margin => ending.margin as i32 * SEED,
            Self::Win => ending.margin as i32 * SEED + ending.result as i32 * WIN,
        }
    }
}

/// The margin, in units of [`SEED`], that a score stands for under either aim.
pub const fn margin_of(score: i32) -> i32 {
    if score.abs() > WIDEST {
        score - score.signum() * WIN
    } else {
        score
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub score: i32,
    /// Whether the score, or the bound if it is outside the window, rests on no estimate.
    pub proved: bool,
    /// The earliest place in the path whose repetition the score depends on.
    pub repeats: u32,
}

impl Value {
    pub const fn new(score: i32, proved: bool) -> Self {
        Self {
            score,
            proved,
            repeats: u32::MAX,
        }
    }
}
