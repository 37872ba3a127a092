//! The rules as a search needs them: a [`Model`] lists the children of a board.
//!
//! [`PlainModel`] calls the real rules, and so knows every game. The [`packed`] models are faster
//! twins of it, and tests hold them to the rules.

mod board;
mod model;
pub mod packed;
mod plain;

pub use board::{AnyBoard, SearchBoard};
pub use model::{Child, Choice, Cycles, Ending, Model, Next, to_move};
pub use plain::{PlainBoard, PlainModel};
