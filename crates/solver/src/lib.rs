//! Exact values of positions in the store family: Bantumi, Kalah and Avalanche.
//!
//! A move's worth does not depend on the stores, so the search reckons in *shares*: how many of the
//! seeds in play a side will take. It does no I/O and reads no clock. Work comes in small counted
//! steps, and the caller decides how many to take.
//!
//! ```
//! use mancala_rules::Rules;
//!
//! let rules: Rules = "bantumi,seeds=2".parse()?;
//! assert_eq!(mancala_solver::solve(rules, &rules.start()).map(|best| best.low), Some(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod book;
mod endgame;
mod guess;
mod hash;
pub mod network;
mod order;
mod proof;
mod solution;
mod tables;

pub use board::{Board, Next, Step};
pub use book::{Book, BookError, Entry};
pub use guess::Guesser;
use mancala_rules::{Position, Rules};
pub use solution::{Goal, Solution, Verdict};
pub use tables::{Memory, Tables};

/// Solves one position from cold, unless it is finished or of the harvest family.
pub fn solve(rules: Rules, position: &Position) -> Option<Verdict> {
    let mut solution = Solution::new(rules, position)?;
    let mut tables = Tables::new(solution.options(), Memory::default());
    while !solution.step(&mut tables, Goal::Best) {}
    solution.best()
}
