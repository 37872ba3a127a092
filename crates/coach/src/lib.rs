//! What a player needs next: their ratings, their own mistakes, the course, and a plan for the day.
//!
//! It keeps no state and reads no clock. Everything follows from a [`Journal`] of what the player has
//! done, and from the day that is passed in.

pub mod course;
mod drills;
mod entry;
mod journal;
mod levels;
mod plan;
mod rating;
mod stream;

pub use drills::Slip;
pub use entry::{Deed, Entry, GameResult, can_be_rated};
pub use journal::Journal;
pub use levels::LevelRatings;
pub use plan::{Count, Plan, Task};
pub use rating::Rating;
pub use stream::next_puzzle;
