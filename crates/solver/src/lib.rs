//! Exact values of positions in Bantumi, Kalah, Avalanche and Mangala.
//!
//! A move's worth does not depend on the stores, so the search reckons in *shares*: how many of the
//! seeds in play a side will take, or half seeds where the last ones count for nobody. It does no I/O and reads no clock. Work comes in small counted
//! steps, and the caller decides how many to take.
//!
//! ```
//! use mancala_rules::{Rules, Variant};
//! use mancala_solver::{Memory, Solution, Tables, Target};
//!
//! let rules: Rules = "bantumi,seeds=2".parse()?;
//! let mut solution = Solution::new(rules, rules.start()).expect("a game that can be solved");
//! let mut tables = Tables::new(solution.model(), Memory::default());
//! while !solution.step(&mut tables, Target::Best) {}
//! assert_eq!(solution.best().exact(), Some(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod branch;
mod endgame;
mod guess;
mod hash;
pub mod network;
mod order;
mod proof;
mod share;
mod solution;
mod tables;

pub use book::{Book, BookEntry, BookError};
pub use guess::Guesser;
pub use mancala_model::packed::Solvable;
pub use solution::{Solution, Target, Verdict};
pub use tables::{Memory, Tables};
