//! One file a game. Games that differ only in their options share one.

pub mod harvest;
pub mod kazan;
pub mod mangala;
pub mod ouril;
pub mod store;
