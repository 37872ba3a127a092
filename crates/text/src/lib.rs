//! The message catalogue. Every word that a player reads comes from a file in `locales/`.
//!
//! A file has one `key = message` a line, and `#` begins a comment line. `{name}` stands for an
//! argument. A message that depends on a number has the keys `key.one` and `key.other`, and one
//! about a player may have a second form, `key.you`, for the only person at the board.

mod catalogue;
mod language;

pub use catalogue::{Args, Text, entries};
pub use language::Language;
