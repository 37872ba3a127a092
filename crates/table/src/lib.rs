//! Components that draw plain data and report what the player does. Several can share a page.
//!
//! Yew matches unkeyed children from the last one back, and `None` is no child at all. So a child
//! that comes and goes is written with `if` when a sibling before it must keep its state or its focus.

mod board;
mod button;
mod controls;
mod diagram;
pub mod embedded;
mod errors;
mod icon;
mod plate;
mod result;
mod surface;
mod table;
pub mod words;

pub use board::Board;
pub use button::Button;
pub use controls::input_button;
pub use diagram::{Diagram, Drawing};
pub use errors::Explain;
pub use icon::Icon;
pub use mancala_board::{Emblem, Thumbnail};
pub use surface::{Surface, announce};
pub use table::{Arrangement, Table};
