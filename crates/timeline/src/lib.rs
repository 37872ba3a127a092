//! Where every seed is at each moment of a move.
//!
//! A [`Planner`] turns the move's events into a [`Timeline`], once. The board and the speaker each
//! play that by themselves. Times are in milliseconds from the beginning of the move.

mod planner;
mod seeds;
mod timeline;
mod track;

pub use planner::{Planner, Span, seeds_that_fly};
pub use seeds::{Heap, Seed, Seeds};
pub use timeline::{Flight, HandPath, Noise, Playback, Slot, Source, Stop, Timeline};
pub use track::Track;
